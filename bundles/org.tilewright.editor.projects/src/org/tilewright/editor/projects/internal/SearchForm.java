package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.Projects;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.Cell;
import org.tilewright.overlays.MapStage;
import org.tilewright.project.internal.search.Query;
import org.tilewright.project.internal.search.Replacement;
import org.tilewright.project.internal.search.Scopes;
import org.tilewright.project.internal.search.Sought;
import org.tilewright.project.internal.search.TileName;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** The fields of the Search view: what to find, where, and what to put in its place. */
final class SearchForm {
    private static final List<Sought> KINDS = List.of(Sought.values());

    final ExtentChoice extent;
    private final IWorkbenchWindow window;
    private final Combo kind;
    private final Text text;
    private final Text with;
    private final Text ids;

    /** {@code replace} hears whether it is only a preview. */
    SearchForm(Composite parent, IWorkbenchWindow window, Runnable find, Consumer<Boolean> replace) {
        this.window = window;
        Composite first = Widgets.strip(parent, 5);
        kind = new Combo(first, SWT.READ_ONLY);
        KINDS.stream().map(Sought::label).forEach(kind::add);
        kind.select(0);
        text = Widgets.text(first);
        Button pick = picker(first, text);
        extent = new ExtentChoice(first, window, Scopes.Extent.FILE);
        Widgets.button(first, SWT.PUSH, "Find", find);
        text.addListener(SWT.DefaultSelection, event -> find.run());

        Composite second = Widgets.strip(parent, 5);
        with = Widgets.text(second);
        picker(second, with);
        ids = Widgets.text(second);
        ids.setMessage("New ids: 3=7, 7=3");
        Widgets.button(second, SWT.PUSH, "Preview", () -> replace.accept(true));
        Widgets.button(second, SWT.PUSH, "Replace All", () -> replace.accept(false));
        with.addListener(SWT.DefaultSelection, event -> replace.accept(true));

        Runnable suit = () -> {
            text.setMessage(sought().hint());
            text.setEnabled(sought() != Sought.UNUSED);
            with.setMessage("Replace with this " + sought().label().toLowerCase(Locale.ROOT));
            Widgets.setShown(pick, sought().isReplaceable());
            Widgets.setShown(second, sought().isReplaceable());
            Widgets.setShown(ids, sought() == Sought.TILESET);
        };
        kind.addListener(SWT.Selection, event -> {
            text.setText("");
            with.setText("");
            suit.run();
        });
        suit.run();
    }

    void setFocus() {
        if (text.getText().isEmpty() && sought().isReplaceable()) {
            fillWithBrush(text);
        }
        (text.isEnabled() ? text : kind).setFocus();
    }

    /** For a worker, which gives the folder. */
    Function<Path, Query> query() {
        Sought sought = sought();
        String words = text.getText();
        Projects projects = ProjectChoice.projects();
        return folder -> sought.queryFor(words, folder, projects);
    }

    Function<Path, Replacement> replacement() {
        Sought sought = sought();
        List<String> words = List.of(text.getText(), with.getText(), ids.getText());
        return folder -> sought.replacementFor(words.get(0), words.get(1), words.get(2), folder);
    }

    private Sought sought() {
        return KINDS.get(kind.getSelectionIndex());
    }

    private Button picker(Composite row, Text field) {
        Button pick = Widgets.button(row, SWT.PUSH, "From Brush", () -> fillWithBrush(field));
        pick.setToolTipText("Takes the tile that is chosen in the palette, or was picked from the map");
        GridDataFactory.swtDefaults().applyTo(pick);
        return pick;
    }

    private void fillWithBrush(Text field) {
        Front.stage(window).map(MapStage::session).ifPresent(session -> {
            long cell = session.stamp().get(0, 0);
            MapTilesets.find(session.stamp().asMapFor(session.map()), Cell.slot(cell))
                    .ifPresent(slot -> field.setText(
                            TileName.of(slot) + (sought() == Sought.TILE ? ":" + Cell.tileId(cell) : "")));
        });
    }
}
