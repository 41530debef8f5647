package org.tilewright.tools.internal.selecting;

import java.util.List;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Selection;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.maps.NewLayer;

/** The commands that act on a session's selection. Each reads it in its turn, after those that were asked for earlier. */
public final class SelectionEdits {
    private SelectionEdits() {}

    /** On an infinite map, the box around its tiles. */
    public static void selectAll(EditSession session) {
        session.run(
                "Select All",
                (edit, progress) -> session.selection().set(edit, Region.of(Cells.extentOf(edit.preview()))));
    }

    public static void selectNone(EditSession session) {
        session.proposals().submit(none(session.selection()), true);
    }

    public static void invert(EditSession session) {
        Selection selection = session.selection();
        session.run(
                "Invert Selection",
                (edit, progress) -> selection.set(
                        edit, Region.of(Cells.extentOf(edit.preview())).minus(selection.cells())));
    }

    public static void delete(EditSession session) {
        List<TileLayer> layers = session.layers().tileLayers();
        session.run("Delete", (edit, progress) -> erase(edit, layers, session.selection(), progress));
    }

    /** Empties the selected cells, and ends the selection. */
    public static void erase(Transaction edit, List<TileLayer> layers, Selection selection, Progress progress) {
        Region cells = required(selection);
        Cells.erase(edit, required(Cells.paintable(edit, layers)), cells, progress);
        selection.set(edit, Region.EMPTY);
    }

    /** Puts the selected tiles of the selected layers in a new layer above them. */
    public static void toNewLayer(EditSession session, boolean cut) {
        List<TileLayer> chosen = session.layers().tileLayers();
        session.run(cut ? "Layer via Cut" : "Layer via Copy", (edit, progress) -> {
            Region cells = required(session.selection());
            List<TileLayer> layers = required(cut ? Cells.paintable(edit, chosen) : chosen);
            TileMap before = edit.preview();
            Layer top = before.layer(layers.get(layers.size() - 1).id());
            int id = NewLayer.above(
                    edit,
                    top.id(),
                    info -> info.withName(top.name() + (cut ? " cut" : " copy"))
                            .withOffset(top.info().offsetX(), top.info().offsetY())
                            .withParallax(top.info().parallaxX(), top.info().parallaxY()));
            Shares.forEach(
                    layers,
                    progress.between(0, 0.8),
                    (layer, share) -> edit.paint(
                            id, cells, Ink.from(before.tileLayer(layer.id()).cells(), Shift.by(0, 0)), share));
            Cells.erase(edit, cut ? layers : List.of(), cells, progress.between(0.8, 1));
            session.layers().select(edit, List.of(id));
        });
    }

    /** The selected cells, for an edit that needs some. */
    public static Region required(Selection selection) {
        Region cells = selection.cells();
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("No cells are selected");
        }
        return cells;
    }

    static List<TileLayer> required(List<TileLayer> layers) {
        if (layers.isEmpty()) {
            throw new IllegalArgumentException("No tile layer that is visible and unlocked is selected");
        }
        return layers;
    }

    static Plan none(Selection selection) {
        return new Plan("Select None", Plan.Showing.RESULT, (edit, progress) -> selection.set(edit, Region.EMPTY));
    }
}
