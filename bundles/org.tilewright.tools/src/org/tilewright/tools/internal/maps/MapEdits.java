package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.function.Function;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.Cells;

/** The edits of a whole map. Each is one undo step, and those that move cells run on a worker. */
public record MapEdits(EditSession session) {
    public void resize(Resize resize) {
        reframe("Resize Map", map -> resize);
    }

    public void cropToSelection() {
        reframe(
                "Crop to Selection",
                map -> new Resize(notEmpty(session.selection().cells().bounds(), "No cells are selected"), true));
    }

    /** To the tiles of all layers. */
    public void autocrop() {
        reframe("Autocrop", map -> new Resize(notEmpty(Cells.filledBounds(map), "The map has no tiles"), false));
    }

    public void makeInfinite() {
        session.edit(
                "Make Infinite",
                edit -> edit.change(map -> new TileMap(
                                map.grid().withInfinite(true),
                                map.info(),
                                map.tilesets(),
                                map.templates(),
                                map.layers())
                        .withEachLayer(layer -> layer instanceof TileLayer tiles
                                ? new TileLayer(tiles.info(), TileRect.EVERYWHERE, tiles.cells())
                                : layer)));
    }

    /** The map gets the size of its {@link Resize#extentOf extent}, so no tile is lost. */
    public void makeFinite() {
        session.run(
                "Make Finite",
                (edit, progress) -> new Resize(Resize.extentOf(edit.preview()), false)
                        .addTo(edit, session.selection(), false, progress));
    }

    public Plan offset(Offset offset) {
        List<Integer> selected = new LayerEdits(session).selectedIds();
        return new Plan(
                "Offset Map",
                Plan.Showing.RESULT,
                (edit, progress) -> offset.addTo(edit, selected, session.selection(), progress));
    }

    public Plan change(MapProperties properties) {
        return new Plan(
                "Change Map Properties", Plan.Showing.RESULT, (edit, progress) -> edit.change(properties::applyTo));
    }

    private void reframe(String name, Function<TileMap, Resize> resize) {
        session.run(name, (edit, progress) -> {
            TileMap map = edit.preview();
            resize.apply(map).addTo(edit, session.selection(), map.grid().infinite(), progress);
        });
    }

    private static TileRect notEmpty(TileRect area, String otherwise) {
        if (area.isEmpty()) {
            throw new IllegalArgumentException(otherwise);
        }
        return area;
    }
}
