package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.overlays.MapStage;
import org.tilewright.project.Place;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Viewport;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;

/** Leads to places in files. */
public final class Places {
    private Places() {}

    /** Opens the file. In a map it shows the place, and in a tileset it chooses the tiles. */
    public static void goTo(IWorkbenchPage page, Path file, Place place, Set<Integer> tiles) {
        IEditorPart opened =
                OpenEditors.open(page, file, OpenEditors.editorIdFor(file)).orElse(null);
        // A canvas has its size only once the editor has been laid out.
        if (opened instanceof MapEditor editor) {
            editor.whenLoaded(loaded ->
                    Display.getCurrent().asyncExec(() -> editor.stage().ifPresent(stage -> show(stage, place))));
        } else if (opened instanceof DocumentEditor editor) {
            editor.whenOpen(open -> Display.getCurrent().asyncExec(() -> editor.showTiles(tiles)));
        }
    }

    /** Cells stay outlined until the pointer comes onto the canvas. */
    public static void show(MapStage stage, Place place) {
        EditSession session = stage.session();
        session.layers().select(place.layerId());
        session.objects().select(Set.of(place.objectId()));
        stage.reveal(place.objectId(), true);
        if (!place.cells().isEmpty()) {
            Viewport view = stage.viewport();
            view.zoomTo(Math.max(1, view.magnification()), 0, 0);
            PixelPoint centre = stage.projection().pixelsOf(place.cells()).centre();
            view.centreOn(centre.x(), centre.y());
            session.proposals().hover(outlining(Region.of(place.cells()), UnaryOperator.identity()));
        }
    }

    /** A plan that is only to be shown. */
    public static Plan outlining(Region cells, UnaryOperator<TileMap> change) {
        return new Plan("Preview", Plan.Showing.RESULT, new Plan.Work() {
            @Override
            public void addTo(Transaction edit, Progress progress) {
                edit.change(change).settle();
            }

            @Override
            public Region marked() {
                return cells;
            }
        });
    }
}
