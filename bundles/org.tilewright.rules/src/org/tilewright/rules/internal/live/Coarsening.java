package org.tilewright.rules.internal.live;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.rules.internal.Regions;
import org.tilewright.rules.internal.WorkLayer;

/** Lets rules run on squares of several cells, as those of an imported layer with a coarser grid than its map's do. */
record Coarsening(int step) {
    /** A square has the value of its top left cell. */
    TileLayer shrunk(TileLayer values) {
        return step == 1
                ? values
                : new TileLayer(
                        values.info(),
                        values.area().inBlocksOf(step, step),
                        copied(
                                values.cells(),
                                cell -> Math.floorMod(cell.x(), step) == 0 && Math.floorMod(cell.y(), step) == 0
                                        ? Optional.of(new TilePoint(cell.x() / step, cell.y() / step))
                                        : Optional.empty()));
    }

    /** A square's tile stands in its top left cell. */
    CellGrid spread(CellGrid tiles) {
        return step == 1 ? tiles : copied(tiles, cell -> Optional.of(new TilePoint(cell.x() * step, cell.y() * step)));
    }

    /** The squares that a region touches. */
    Region shrunk(Region cells) {
        return mapped(cells, cell -> new TileRect(cell.x(), cell.y(), 1, 1).inBlocksOf(step, step));
    }

    Region spread(Region squares) {
        return mapped(squares, square -> new TileRect(square.x() * step, square.y() * step, step, step));
    }

    /** Gives each square the value that was painted on a part of it. */
    void fillSquares(Transaction edit, TileLayer values, Region painted) {
        Regions.forEachCell(
                step == 1 ? List.of() : Regions.blocksOf(painted),
                Progress.IGNORED,
                (x, y) -> edit.fill(
                        values.id(),
                        new TileRect(x - Math.floorMod(x, step), y - Math.floorMod(y, step), step, step)
                                .intersection(values.area()),
                        values.cells().get(x, y)));
    }

    private Region mapped(Region region, Function<TilePoint, TileRect> target) {
        if (step == 1) {
            return region;
        }
        Bitplane all = new Bitplane();
        Regions.forEachCell(
                Regions.blocksOf(region), Progress.IGNORED, (x, y) -> all.add(target.apply(new TilePoint(x, y))));
        return Region.of(all);
    }

    private static CellGrid copied(CellGrid cells, Function<TilePoint, Optional<TilePoint>> target) {
        WorkLayer copy = new WorkLayer(CellGrid.empty(cells.chunkSize()));
        Regions.forEachCell(
                Regions.blocksOf(Regions.filledIn(cells)),
                Progress.IGNORED,
                (x, y) -> target.apply(new TilePoint(x, y)).ifPresent(to -> copy.set(to.x(), to.y(), cells.get(x, y))));
        return copy.cells();
    }
}
