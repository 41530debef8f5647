package org.tilewright.editor.properties.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPartSite;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;

/** Shows a property sheet, and turns clicks and keys into the edits of its rows. */
public final class SheetPane {
    private static final int EXPLAINING_LINES = 3;
    private static final Map<Row.Deed, String> DEEDS = Map.of(
            Row.Deed.RESET,
            "Re&set",
            Row.Deed.REMOVE,
            "Re&move",
            Row.Deed.RAISE,
            "Move &Up",
            Row.Deed.LOWER,
            "Move &Down");

    private final Composite body;
    private final LineTree lines;
    private final Typing typing;
    private final Explanation explanation;
    private final Supplier<Optional<PropertySheet>> sheets;
    private Optional<PropertySheet> sheet = Optional.empty();
    private Runnable afterTyping = () -> {};

    /** {@code sheets} is asked at each {@link #refresh}. */
    public SheetPane(Composite parent, IWorkbenchPartSite site, Supplier<Optional<PropertySheet>> sheets) {
        this.sheets = sheets;
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
        Composite list = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(40, 40).applyTo(list);
        lines = new LineTree(list);
        explanation = new Explanation(body, EXPLAINING_LINES);
        Tree tree = lines.tree;
        typing = new Typing(tree, site);
        tree.addListener(
                SWT.Selection,
                event -> explanation.say(selectedRow().map(Row::explanation).orElse("")));
        tree.addListener(SWT.MouseDown, event -> typing.finish());
        tree.addListener(SWT.MouseUp, this::clicked);
        tree.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR || event.keyCode == SWT.SPACE) {
                event.doit = false;
                lines.selection().ifPresent(event.stateMask == SWT.MOD1 ? this::press : this::edit);
            } else if (event.keyCode == SWT.INSERT || event.character == '+') {
                event.doit = false;
                add();
            }
        });
        Widgets.popUp(tree, this::fillMenu);
    }

    public Control control() {
        return body;
    }

    public void setFocus() {
        if (typing.item() == null) {
            lines.tree.setFocus();
        }
    }

    public Optional<PropertySheet> sheet() {
        return sheet;
    }

    /** What is being typed is set first if its row is no longer the same. */
    public void refresh() {
        Optional<PropertySheet> next = sheets.get();
        if (typing.item() != null && !next.map(SheetPane::outlineOf).equals(sheet.map(SheetPane::outlineOf))) {
            typing.finish();
            next = sheets.get();
        }
        boolean other = !next.map(PropertySheet::title).equals(sheet.map(PropertySheet::title));
        sheet = next;
        lines.show(sheet.map(Line::topOf).orElse(List.of()));
        if (other) {
            explanation.say("");
        }
        explanation.update(selectedRow().map(Row::explanation).orElse(""));
    }

    /** Opens one of the sheet's own rows for typing. {@code afterwards} runs if that ends with Return or Esc. */
    public void editRow(String label, Runnable afterwards) {
        refresh();
        lines.select(List.of("", label)).ifPresent(item -> {
            edit(item);
            afterTyping = afterwards;
        });
    }

    /** Below the selected row's heading, or else the sheet's last. */
    private void add() {
        Optional<String> heading = lines.selection()
                .flatMap(item -> LineTree.lineOf(item).heading())
                .filter(row -> row.adder().isPresent())
                .map(Row::label);
        lines.items().stream()
                .filter(item -> LineTree.lineOf(item).key().size() == 1
                        && heading.map(LineTree.lineOf(item).row().label()::equals)
                                .orElse(true))
                .reduce((first, second) -> second)
                .ifPresent(this::press);
    }

    /** Removes the selected row, or resets it if it overrides a value. */
    public void remove() {
        selectedRow()
                .flatMap(row -> row.deed(Row.Deed.REMOVE).or(() -> row.deed(Row.Deed.RESET)))
                .ifPresent(this::attempt);
    }

    public void rename() {
        selectedRow()
                .ifPresent(row -> row.renamer()
                        .ifPresent(renamer -> new NameDialog(
                                        body.getShell(),
                                        "Rename",
                                        Optional.of(row.label()),
                                        List.of(),
                                        (name, unused) -> renamer.accept(name))
                                .ask()
                                .ifPresent(name -> refresh())));
    }

    private static List<Object> outlineOf(PropertySheet shown) {
        return List.of(shown.title(), shown.rows().stream().map(Row::label).toList());
    }

    private Optional<Row> selectedRow() {
        return lines.selection().map(item -> LineTree.lineOf(item).row());
    }

    private void clicked(Event event) {
        TreeItem item = lines.tree.getItem(new Point(event.x, event.y));
        if (event.button != 1 || item == null || item.getData() == null) {
            return;
        }
        if (event.x >= item.getBounds(LineLooks.RESET).x) {
            LineTree.lineOf(item).row().deed(Row.Deed.RESET).ifPresent(this::attempt);
        } else if (event.x >= item.getBounds(LineLooks.BUTTON).x) {
            press(item);
        } else if (event.x >= item.getBounds(LineLooks.VALUE).x) {
            edit(item);
        }
    }

    /** What a click on the value does. */
    private void edit(TreeItem item) {
        Line line = LineTree.lineOf(item);
        Row row = line.row();
        afterTyping = () -> {};
        if (line.isTyped()) {
            lines.tree.showItem(item);
            typing.start(item, row.text(), text -> attempt(() -> row.set(text)), step -> moveOn(line, step));
        } else if (row.editor() == Row.Editor.CHECK) {
            attempt(() -> row.set(String.valueOf(!Boolean.parseBoolean(row.text()))));
        } else if (row.editor() == Row.Editor.NONE && row.hasChildren()) {
            lines.setUnfolded(item, !item.getExpanded());
        } else {
            press(item);
        }
    }

    /** What the row's button does. */
    private void press(TreeItem item) {
        Row row = LineTree.lineOf(item).row();
        if (row.adder().isPresent()) {
            addBelow(item, row.adder().get());
        } else if (row.editor() == Row.Editor.CHOICE || row.editor() == Row.Editor.SUGGESTION) {
            offerChoices(item, row);
        } else {
            sheet.flatMap(shown -> new Pickers(body.getShell(), shown.around()).ask(row))
                    .ifPresent(text -> attempt(() -> row.set(text)));
        }
    }

    private void moveOn(Line from, int step) {
        List<TreeItem> typed = lines.items().stream()
                .filter(item -> LineTree.lineOf(item).isTyped())
                .toList();
        int next =
                typed.stream().map(item -> LineTree.lineOf(item).key()).toList().indexOf(from.key()) + step;
        if (step == 0) {
            explanation.say(selectedRow().map(Row::explanation).orElse(""));
            afterTyping.run();
        } else if (next >= 0 && next < typed.size()) {
            lines.select(LineTree.lineOf(typed.get(next)).key()).ifPresent(this::edit);
        }
    }

    /** The new row is selected, and opened for typing if that is how it gets its value. */
    private void addBelow(TreeItem item, Row.Adder adder) {
        Line parent = LineTree.lineOf(item);
        lines.setUnfolded(item, true);
        Set<List<String>> before =
                lines.items().stream().map(each -> LineTree.lineOf(each).key()).collect(Collectors.toSet());
        if (new NameDialog(
                        body.getShell(),
                        "Add " + adder.noun(),
                        Optional.of("").filter(name -> adder.needsName()),
                        adder.types(),
                        adder.edit())
                .ask()
                .isPresent()) {
            refresh();
            lines.items().stream()
                    .map(LineTree::lineOf)
                    .filter(line -> !before.contains(line.key())
                            && line.key().get(0).equals(parent.key().get(0)))
                    .findFirst()
                    .flatMap(line -> lines.select(line.key()))
                    .filter(added ->
                            LineTree.lineOf(added).isTyped() && !adder.types().isEmpty())
                    .ifPresent(this::edit);
        }
    }

    private void offerChoices(TreeItem item, Row row) {
        Menu menu = new Menu(lines.tree);
        for (String choice : row.choices()) {
            MenuItem entry = new MenuItem(menu, SWT.RADIO);
            entry.setText(Widgets.literal(choice));
            entry.setSelection(choice.equals(row.text()));
            entry.addListener(SWT.Selection, event -> {
                if (entry.getSelection()) {
                    attempt(() -> row.set(choice));
                }
            });
        }
        // The chosen item is told only after the menu has gone.
        menu.addListener(SWT.Hide, event -> event.display.asyncExec(menu::dispose));
        Rectangle cell = item.getBounds(LineLooks.VALUE);
        menu.setLocation(lines.tree.toDisplay(cell.x, cell.y + cell.height));
        menu.setVisible(!row.choices().isEmpty());
    }

    private void fillMenu(IMenuManager menu) {
        lines.selection().ifPresent(item -> {
            Row row = LineTree.lineOf(item).row();
            row.adder()
                    .filter(adder -> row.editor() != Row.Editor.HEADING)
                    .ifPresent(
                            adder -> menu.add(Widgets.action("Add &" + adder.noun() + "…", null, () -> press(item))));
            row.renamer().ifPresent(renamer -> menu.add(Widgets.action("&Rename…", null, this::rename)));
            for (Row.Deed deed : Row.Deed.values()) {
                row.deed(deed)
                        .ifPresent(edit -> menu.add(
                                Widgets.action(Objects.requireNonNull(DEEDS.get(deed)), null, () -> attempt(edit))));
            }
        });
        menu.add(new Separator());
        for (TreeItem item : lines.tree.getItems()) {
            Row row = LineTree.lineOf(item).row();
            row.adder()
                    .filter(adder -> row.editor() == Row.Editor.HEADING)
                    .ifPresent(
                            adder -> menu.add(Widgets.action("&Add " + adder.noun() + "…", null, () -> press(item))));
        }
    }

    private boolean attempt(Runnable edit) {
        boolean done = explanation.attempt(edit);
        if (done) {
            refresh();
        }
        return done;
    }
}
