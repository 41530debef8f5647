package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.tilewright.accelerator.History;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.tilesets.internal.SheetOffers;
import org.tilewright.model.Subscription;
import org.tilewright.tools.internal.tilesets.EditedTileset;

/** Edits a tileset that is part of a map. It has that map's history and saves that map, and closes when it loses either. */
public final class EmbeddedTilesetEditor extends EditorPart implements TilesetPart, ISaveablePart2 {
    private Optional<TilesetBody> body = Optional.empty();

    @Override
    public Optional<TilesetBody> body() {
        return body.filter(shown -> !shown.isDisposed());
    }

    @Override
    public Path path() {
        return input().map().document().file();
    }

    @Override
    public Optional<History> history() {
        return body().map(shown -> input().map().document().accelerator().history());
    }

    @Override
    public void setFocus() {
        body().ifPresent(shown -> shown.panel().setFocus());
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (!(input instanceof EmbeddedInput)) {
            throw new PartInitException(input.getName() + " is not an embedded tileset");
        }
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        EmbeddedInput input = input();
        MapDocument document = input.map().document();
        body = Optional.of(new TilesetBody(
                this,
                parent,
                new EditedTileset(document.accelerator(), input.slot(), document.file()),
                input.map().stage().scene().images(),
                () -> firePropertyChange(PROP_LOADED)));
        Runnable follow = () -> parent.getDisplay().asyncExec(() -> {
            if (parent.isDisposed()) {
                return;
            }
            if (input.exists()) {
                setPartName(input.getName());
                firePropertyChange(IEditorPart.PROP_DIRTY);
            } else {
                getSite().getPage().closeEditor(this, false);
            }
        });
        IPropertyListener mapChanged = (editor, property) -> follow.run();
        IPartListener2 mapClosed = new IPartListener2() {
            @Override
            public void partClosed(IWorkbenchPartReference part) {
                follow.run();
            }
        };
        input.editor().addPropertyListener(mapChanged);
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(mapClosed);
        Subscription edits = document.accelerator().onChange(change -> {
            follow.run();
            if (input.tileset()
                    .filter(tileset ->
                            tileset.info().sheet() != null && tileset.info().columns() != 0)
                    .isPresent()) {
                SheetOffers.lookLater(input.map());
            }
        });
        parent.addDisposeListener(event -> {
            edits.close();
            page.removePartListener(mapClosed);
            input.editor().removePropertyListener(mapChanged);
        });
    }

    @Override
    public boolean isDirty() {
        return input().editor().isDirty();
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        input().editor().doSave(monitor);
    }

    /** The changes stay in the map, whose editor asks. */
    @Override
    public boolean isSaveOnCloseNeeded() {
        return false;
    }

    @Override
    public int promptToSaveOnClose() {
        return NO;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSaveAs() {
        throw new UnsupportedOperationException("An embedded tileset is saved with its map");
    }

    private EmbeddedInput input() {
        return (EmbeddedInput) getEditorInput();
    }
}
