package org.tilewright.tools.internal.painting;

import java.util.Optional;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.internal.Flood;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Selection;
import org.tilewright.tools.internal.Cells;

/** The cells that a click on one cell of the current layer reaches. Make it on the owner's thread, and ask it on any. */
public final class Reach {
    private final int layerId;
    private final TilePoint cell;
    private final Selection selection;
    private final boolean bounded;
    private final Optional<Material> material;

    public Reach(EditSession session, TilePoint cell) {
        TileLayer layer = session.tileLayer();
        layerId = layer.id();
        this.cell = cell;
        selection = session.selection();
        material = session.materials().inUse();
        bounded = !session.map().grid().infinite() || layer.cells().get(cell.x(), cell.y()) != Cell.EMPTY;
    }

    /** Where an infinite map's open ground stops depends on the pointer, so no other cell shares the plan. */
    public Plan.Showing showing() {
        return bounded ? Plan.Showing.AREA : Plan.Showing.GHOST;
    }

    /** The equal cells that are joined to it. */
    public Region joined(TileMap map, Progress progress) {
        return Flood.from(map.grid(), map.tileLayer(layerId), cell.x(), cell.y(), progress)
                .region();
    }

    /** The equal cells, wherever they are. */
    public Region equal(TileMap map, Progress progress) {
        CellGrid cells = map.tileLayer(layerId).cells();
        long wanted = cells.get(cell.x(), cell.y());
        return wanted == Cell.EMPTY
                ? Region.of(all(map)).minus(Cells.where(cells, tile -> tile != Cell.EMPTY, progress))
                : Cells.where(cells, tile -> tile == wanted, progress);
    }

    /** A selection is the limit of an infinite map's open ground too. */
    Region joinedInSelection(TileMap map, Progress progress) {
        TileLayer layer = map.tileLayer(layerId);
        TileRect limits = selection.cells().isEmpty()
                ? layer.area()
                : layer.area().intersection(selection.cells().bounds());
        long tile = layer.cells().get(cell.x(), cell.y());
        CellGrid cells = material.filter(unused -> tile != Cell.EMPTY)
                .map(own -> Cells.of(
                        Cells.where(layer.cells(), own.alike(map, tile), progress.between(0, 0.5)),
                        Ink.of(tile),
                        layer.cells().chunkSize(),
                        Progress.IGNORED))
                .orElse(layer.cells());
        return joined(map.with(new TileLayer(layer.info(), limits, cells)), progress.between(0.5, 1));
    }

    Region selectionOrAll(TileMap map) {
        return selection.cells().isEmpty() ? Region.of(all(map)) : selection.cells();
    }

    private TileRect all(TileMap map) {
        return Cells.extentOf(map).union(new TileRect(cell.x(), cell.y(), 1, 1));
    }
}
