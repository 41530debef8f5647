package org.tilewright.rules.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.tools.internal.Cells;

/** Finds, grows and writes the regions that rules work on. */
public final class Regions {
    private Regions() {}

    /** The cells that are not empty. */
    public static Region filledIn(CellGrid cells) {
        return Cells.where(cells, cell -> cell != Cell.EMPTY, Progress.IGNORED);
    }

    public static Region union(Stream<Region> regions) {
        return regions.reduce(Region.EMPTY, Region::union);
    }

    /** With every cell that is within so many columns and rows of it. */
    public static Region grown(Region region, int by) {
        return swept(region, new TileRect(-by, -by, 2 * by + 1, 2 * by + 1));
    }

    /** All that the region covers when it is moved by each of the steps. */
    public static Region swept(Region region, TileRect steps) {
        Region all = region.moved(Shift.by(steps.x(), steps.y()));
        for (int done = 1; done < steps.width(); done *= 2) {
            all = all.union(all.moved(Shift.by(Math.min(done, steps.width() - done), 0)));
        }
        for (int done = 1; done < steps.height(); done *= 2) {
            all = all.union(all.moved(Shift.by(0, Math.min(done, steps.height() - done))));
        }
        return all;
    }

    /** Gives a layer the cells of a grid, empty ones too, within a region. */
    public static void write(Transaction edit, int layerId, Region where, CellGrid cells) {
        edit.erase(layerId, where, Progress.IGNORED)
                .paint(layerId, where, Ink.from(cells, Shift.by(0, 0)), Progress.IGNORED);
    }

    /** From the top down, and from left to right. */
    public static List<Block> blocksOf(Region region) {
        List<Block> blocks = new ArrayList<>();
        region.bits()
                .forEachChunk(
                        Block.SIDE,
                        Progress.IGNORED,
                        (x, y, rows) -> blocks.add(new Block(x * Block.SIDE, y * Block.SIDE, rows.clone())));
        blocks.sort(Comparator.comparingInt((Block block) -> block.top).thenComparingInt(block -> block.left));
        return blocks;
    }

    /** Row by row. */
    public static void forEachCell(List<Block> blocks, Progress progress, Region.CellVisitor visitor) {
        int first = 0;
        while (first < blocks.size()) {
            progress.report((double) first / blocks.size());
            int top = blocks.get(first).top;
            int end = first;
            while (end < blocks.size() && blocks.get(end).top == top) {
                end++;
            }
            for (int y = 0; y < Block.SIDE; y++) {
                for (Block block : blocks.subList(first, end)) {
                    for (long row = block.rows[y]; row != 0; row &= row - 1) {
                        visitor.visit(block.left + Long.numberOfTrailingZeros(row), top + y);
                    }
                }
            }
            first = end;
        }
    }

    /** Works on the blocks side by side, and gives the results to {@code taker} in order, on this thread. */
    public static <T> void inParallel(
            List<Block> blocks, Progress progress, Function<Block, T> work, Consumer<T> taker) {
        int batch = 64 * Runtime.getRuntime().availableProcessors();
        for (int first = 0; first < blocks.size(); first += batch) {
            progress.report((double) first / blocks.size());
            List<Block> some = blocks.subList(first, Math.min(first + batch, blocks.size()));
            // The few blocks around a stroke are done before another thread would have woken.
            (some.size() <= 4 ? some.stream() : some.parallelStream())
                    .map(work)
                    .toList()
                    .forEach(taker);
        }
    }

    /** A square part of a region. In a row, bit n is column n. */
    public static final class Block {
        public static final int SIDE = Bitplane.SIDE;

        public final int left;
        public final int top;
        public final long[] rows;

        Block(int left, int top, long[] rows) {
            this.left = left;
            this.top = top;
            this.rows = rows;
        }
    }
}
