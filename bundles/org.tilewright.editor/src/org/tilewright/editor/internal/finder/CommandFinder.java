package org.tilewright.editor.internal.finder;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.tilewright.model.internal.NameSearch;

/** A list of commands that narrows as the user types. Return chooses one, and Esc none. */
final class CommandFinder extends Dialog {
    private static final int NAME_POINTS = 380;
    private static final int KEYS_POINTS = 180;
    private static final int LIST_POINTS = 400;

    private final List<NamedCommand> all;
    private Optional<NamedCommand> highlighted = Optional.empty();

    CommandFinder(Shell parent, List<NamedCommand> all) {
        super(parent);
        this.all = all;
    }

    Optional<NamedCommand> choice() {
        return highlighted.filter(command -> getReturnCode() == OK);
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Find Command");
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Text query = new Text(area, SWT.SEARCH | SWT.ICON_SEARCH);
        query.setMessage("Type a few letters of a command or a tool");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(query);
        Table list = new Table(area, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(NAME_POINTS + KEYS_POINTS, LIST_POINTS)
                .applyTo(list);
        new TableColumn(list, SWT.LEFT).setWidth(NAME_POINTS);
        new TableColumn(list, SWT.RIGHT).setWidth(KEYS_POINTS);

        query.addListener(SWT.Modify, event -> fill(list, query.getText()));
        query.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP) {
                event.doit = false;
                highlight(list, list.getSelectionIndex() + (event.keyCode == SWT.ARROW_DOWN ? 1 : -1));
            }
        });
        list.addListener(SWT.Selection, event -> highlight(list, list.getSelectionIndex()));
        query.addListener(SWT.DefaultSelection, event -> choose());
        list.addListener(SWT.DefaultSelection, event -> choose());
        fill(list, "");
        return area;
    }

    private void fill(Table list, String query) {
        list.removeAll();
        highlighted = Optional.empty();
        NameSearch.find(query, all, NamedCommand::name).stream()
                .sorted(Comparator.comparing(command -> !command.enabled()))
                .forEach(command -> {
                    TableItem row = new TableItem(list, SWT.NONE);
                    row.setData(command);
                    row.setText(new String[] {command.name(), command.keys() + "   "});
                    if (!command.enabled()) {
                        row.setForeground(list.getDisplay().getSystemColor(SWT.COLOR_DARK_GRAY));
                    }
                });
        highlight(list, 0);
    }

    private void highlight(Table list, int row) {
        if (row >= 0 && row < list.getItemCount()) {
            list.setSelection(row);
            highlighted = Optional.of((NamedCommand) list.getItem(row).getData());
        }
    }

    private void choose() {
        if (highlighted.filter(NamedCommand::enabled).isPresent()) {
            okPressed();
        }
    }
}
