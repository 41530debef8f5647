package org.tilewright.accelerator.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Grid;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;

/**
 * The cells that equal a starting cell and are joined to it, found chunk by chunk. A uniform chunk is taken or left
 * whole, and so is a uniform square of 8x8 of them; in any other the flood spreads a row of bits at a time.
 */
public final class Flood {
    private static final int TURNS_PER_REPORT = 1 << 6;
    /** A chunk that is all in the flood, and one that the flood cannot enter. */
    private static final Basin FULL = new Basin(new long[0]);

    private static final Basin DRY = new Basin(new long[0]);

    private final CellGrid cells;
    private final TileRect limits;
    private final long target;
    private final int side;
    private final long wholeRow;

    /** Null where cells touch as squares do. */
    private final @Nullable StaggeredSides sides;

    private final ChunkTable<Basin> basins = new ChunkTable<>();
    /** Squares of chunks to spread from: x, y and span. */
    private int[] stack = new int[64];

    private int stackSize;
    private int wetChunks;
    private boolean escaped;

    private Flood(CellGrid grid, Grid shape, TileRect limits, long target) {
        sides = shape.isStaggered() ? new StaggeredSides(shape) : null;
        this.limits = limits;
        this.target = target;
        cells = grid;
        side = grid.chunkSize();
        wholeRow = RowMasks.row(side);
    }

    public static Flood from(Grid shape, TileLayer layer, int x, int y, Progress progress) {
        Flood flood = within(layer.area(), layer.cells(), shape, x, y, progress);
        if (!flood.escaped) {
            return flood;
        }
        // Only a flood that reaches an infinite map's open ground pays for finding the box that stops it.
        return within(
                layer.cells().filledBounds().union(new TileRect(x, y, 1, 1)), layer.cells(), shape, x, y, progress);
    }

    private static Flood within(TileRect limits, CellGrid grid, Grid shape, int x, int y, Progress progress) {
        Flood flood = new Flood(grid, shape, limits, grid.get(x, y));
        flood.enterAt(x, y);
        flood.run(grid.chunksOf(limits).cellCount(), progress);
        return flood;
    }

    public void paint(long cell, LayerPatch patch) {
        Chunk uniform = Chunk.uniform(cell);
        basins.forEach((chunkX, chunkY, basin) -> {
            if (basin == FULL) {
                patch.patch(chunkX, chunkY).replaceAll(uniform);
            } else if (basin.isWet) {
                patch.patch(chunkX, chunkY).copy(uniform, basin.wet);
            }
        });
    }

    public Region region() {
        Bitplane bits = new Bitplane();
        basins.forEach((chunkX, chunkY, basin) -> {
            if (basin == FULL) {
                bits.add(cells.areaOf(chunkX, chunkY));
            } else if (basin.isWet) {
                for (int y = 0; y < side; y++) {
                    bits.addRow(chunkX * side, chunkY * side + y, basin.wet[y]);
                }
            }
        });
        return Region.of(bits);
    }

    private void run(long chunksAtMost, Progress progress) {
        for (int turn = 0; stackSize > 0 && !escaped; turn++) {
            if (turn % TURNS_PER_REPORT == 0) {
                progress.report(Math.min(1, (double) basins.size() / chunksAtMost));
                EditChecks.requireChunkCount(wetChunks);
            }
            int span = stack[--stackSize];
            int chunkY = stack[--stackSize];
            int chunkX = stack[--stackSize];
            spreadFrom(chunkX, chunkY, span);
        }
    }

    /** The square is {@code span} chunks a side. If that is more than one, they are all full. */
    private void spreadFrom(int chunkX, int chunkY, int span) {
        Basin basin = Objects.requireNonNull(basins.get(chunkX, chunkY));
        boolean full = basin == FULL;
        if (!full) {
            basin.spread(sides);
        }
        if (sides != null) {
            spreadStaggered(sides, basin, chunkX * side, chunkY * side, span * side);
            return;
        }
        long last = 1L << (side - 1);
        for (int i = 0; i < span; i++) {
            enter(chunkX + i, chunkY - 1, last, full ? wholeRow : basin.wet[0]);
            enter(chunkX + i, chunkY + span, 1, full ? wholeRow : basin.wet[side - 1]);
            enter(chunkX - 1, chunkY + i, full ? wholeRow : basin.rowsWetAt(0), last);
            enter(chunkX + span, chunkY + i, full ? wholeRow : basin.rowsWetAt(side - 1), 1);
        }
    }

    /** Staggered cells also touch across the corners of chunks, so the square's rim is taken cell by cell. */
    private void spreadStaggered(StaggeredSides touching, Basin basin, int left, int top, int size) {
        TileRect square = new TileRect(left, top, size, size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x += y == 0 || y == size - 1 ? 1 : size - 1) {
                for (int way = 0; way < 9 && (basin == FULL || (basin.wet[y] >>> x & 1) != 0); way++) {
                    int nextX = left + x + way % 3 - 1;
                    int nextY = top + y + way / 3 - 1;
                    if (!square.contains(nextX, nextY) && touching.touches(x, y, way % 3 - 1, way / 3 - 1)) {
                        enterAt(nextX, nextY);
                    }
                }
            }
        }
    }

    private void enterAt(int x, int y) {
        enter(Math.floorDiv(x, side), Math.floorDiv(y, side), 1L << (y & (side - 1)), 1L << (x & (side - 1)));
    }

    /** Lets the flood into the cells of a chunk that are in one of {@code rows} and one of {@code columns}. */
    private void enter(int chunkX, int chunkY, long rows, long columns) {
        if (rows == 0 || columns == 0) {
            return;
        }
        Basin basin = basins.get(chunkX, chunkY);
        if (basin == null) {
            int span = ChunkTable.PAGE_SIDE;
            if (!basins.hasPageOf(chunkX, chunkY) && isAllTarget(chunkX & -span, chunkY & -span, span)) {
                takeWhole(chunkX & -span, chunkY & -span, span);
                return;
            }
            basin = survey(chunkX, chunkY);
            if (basin == FULL) {
                takeWhole(chunkX, chunkY, 1);
                return;
            }
            basins.add(chunkX, chunkY, basin);
            wetChunks += basin == DRY ? 0 : 1;
        }
        if (basin != FULL && basin != DRY && basin.pour(rows, columns)) {
            push(chunkX, chunkY, 1);
        }
    }

    private boolean isAllTarget(int chunkX, int chunkY, int span) {
        TileRect square = new TileRect(chunkX * side, chunkY * side, span * side, span * side);
        if (target == Cell.EMPTY || !limits.contains(square)) {
            return limits.contains(square) && cells.hasNoChunkIn(square);
        }
        int[] found = {0};
        cells.forEachChunk(square, (x, y, chunk) -> found[0] += chunk.isUniform() && chunk.get(0) == target ? 1 : 0);
        return found[0] == span * span;
    }

    private void takeWhole(int chunkX, int chunkY, int span) {
        for (int y = chunkY; y < chunkY + span; y++) {
            for (int x = chunkX; x < chunkX + span; x++) {
                basins.add(x, y, FULL);
            }
        }
        wetChunks += span * span;
        escaped |= target == Cell.EMPTY && limits.equals(TileRect.EVERYWHERE);
        push(chunkX, chunkY, span);
    }

    private void push(int chunkX, int chunkY, int span) {
        if (stackSize + 3 > stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        stack[stackSize++] = chunkX;
        stack[stackSize++] = chunkY;
        stack[stackSize++] = span;
    }

    private Basin survey(int chunkX, int chunkY) {
        TileRect inside = cells.areaOf(chunkX, chunkY).intersection(limits);
        if (inside.isEmpty()) {
            return DRY;
        }
        Chunk chunk = cells.chunk(chunkX, chunkY);
        if (chunk.isUniform() && chunk.get(0) != target) {
            return DRY;
        }
        if (chunk.isUniform() && inside.width() == side && inside.height() == side) {
            return FULL;
        }
        long[] open = RowMasks.of(inside, side);
        RowMasks.keepEqual(open, chunk, target);
        return new Basin(open);
    }
}
