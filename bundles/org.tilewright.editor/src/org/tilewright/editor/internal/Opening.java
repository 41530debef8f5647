package org.tilewright.editor.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.MapEditors;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.render.internal.Scene;

/** What a map's editor shows while its file is read, and what becomes of the editor if that gives no map. */
final class Opening implements LoadJob.Receiver {
    private final MapEditor editor;
    private final Composite area;
    private final BiConsumer<MapDocument, Scene> show;
    private final Optional<Consumer<KnownFile>> awaitChange;
    private final Placeholder placeholder;

    /** An editor that can {@code awaitChange} of an unreadable file stays open for it. Any other is closed. */
    Opening(
            MapEditor editor,
            Composite area,
            BiConsumer<MapDocument, Scene> show,
            Optional<Consumer<KnownFile>> awaitChange) {
        this.editor = editor;
        this.area = area;
        this.show = show;
        this.awaitChange = awaitChange;
        placeholder = new Placeholder(area, "Opening " + editor.getPartName() + "…");
        placeholder.offerCancel(this::gaveUp);
        area.layout();
    }

    @Override
    public void progressed(int percent) {
        placeholder.showProgress(percent);
    }

    @Override
    public void loaded(MapDocument document, Scene scene, List<Problem> warnings) {
        if (placeholder.isDisposed()) {
            document.close();
        } else {
            placeholder.dispose();
            show.accept(document, scene);
            if (!warnings.isEmpty()) {
                Views.reveal(page(), MapEditors.PROBLEMS_VIEW_ID);
            }
        }
    }

    @Override
    public void found(AssetKind kind) {
        if (!placeholder.isDisposed()) {
            IWorkbenchPage page = page();
            gaveUp();
            MapEditors.open(page, editor.path(), OpenEditors.editorIdFor(kind));
        }
    }

    @Override
    public void gaveUp() {
        if (!placeholder.isDisposed()) {
            page().closeEditor(editor, false);
        }
    }

    @Override
    public void failed(Throwable failure, KnownFile unreadable) {
        if (awaitChange.isEmpty()) {
            gaveUp();
            Reports.showError("Cannot Open Map", unreadable.path(), failure);
        } else if (!placeholder.isDisposed()) {
            // The program that changed the file may be halfway through, or a merge may have yet to be resolved.
            placeholder.dispose();
            new Placeholder(
                    area,
                    Reports.describe("Cannot Open Map", unreadable.path(), failure)
                            + "\n\nThe map is loaded again as soon as its file changes.");
            area.layout();
            awaitChange.get().accept(unreadable);
        }
    }

    private IWorkbenchPage page() {
        return editor.getSite().getPage();
    }
}
