package org.tilewright.editor.internal.finder;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

/** A list that narrows as the user types. Return chooses a line, and Esc none. */
public final class Finder<T> extends Dialog {
    /** A search need not give more. */
    public static final int MOST_LINES = 400;

    private static final int NAME_POINTS = 340;
    private static final int DETAIL_POINTS = 220;
    private static final int LIST_POINTS = 400;

    private final String title;
    private final String prompt;
    private final Function<String, List<Line<T>>> search;
    private Optional<Line<T>> highlighted = Optional.empty();
    private List<Line<T>> lines = List.of();

    public Finder(Shell parent, String title, String prompt, Function<String, List<Line<T>>> search) {
        super(parent);
        this.title = title;
        this.prompt = prompt;
        this.search = search;
    }

    /** In the IDE, keys that wait for the window can ask again while one is opening, which gives nothing. */
    public Optional<T> ask() {
        if (Arrays.stream(getParentShell().getShells()).anyMatch(shell -> shell.getData() instanceof Finder)) {
            return Optional.empty();
        }
        return open() == OK ? highlighted.map(Line::value) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Text query = new Text(area, SWT.SEARCH | SWT.ICON_SEARCH);
        query.setMessage(prompt);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(query);
        Table list = new Table(area, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(NAME_POINTS + DETAIL_POINTS, LIST_POINTS)
                .applyTo(list);
        new TableColumn(list, SWT.LEFT).setWidth(NAME_POINTS);
        new TableColumn(list, SWT.RIGHT).setWidth(DETAIL_POINTS);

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
        lines = search.apply(query).stream().limit(MOST_LINES).toList();
        for (Line<T> line : lines) {
            TableItem row = new TableItem(list, SWT.NONE);
            row.setText(new String[] {line.name, line.detail + "  "});
            if (!line.enabled) {
                row.setForeground(list.getDisplay().getSystemColor(SWT.COLOR_DARK_GRAY));
            }
        }
        highlight(list, 0);
    }

    private void highlight(Table list, int row) {
        if (row >= 0 && row < lines.size()) {
            list.setSelection(row);
            highlighted = Optional.of(lines.get(row));
        }
    }

    private void choose() {
        if (highlighted.filter(Line::enabled).isPresent()) {
            okPressed();
        }
    }

    /** One that is not enabled cannot be chosen. */
    public record Line<T>(String name, String detail, boolean enabled, T value) {}
}
