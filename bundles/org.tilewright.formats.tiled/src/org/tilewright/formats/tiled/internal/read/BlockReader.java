package org.tilewright.formats.tiled.internal.read;

import java.io.IOException;
import java.util.function.IntConsumer;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.CodePacker;

/** Reads the blocks of one layer into chunks, a band of rows at a time. */
final class BlockReader {
    /** Rows that lie a power of two apart would push each other out of the processor's cache. */
    private static final int ROW_PADDING = 16;

    private final String layerName;
    private final GidTable table;
    private final int side;
    private final IntConsumer bandDone;
    private final CellGridBuilder cells;
    private final CodePacker packer;
    private final long[] piece;
    private int[] band = new int[0];

    /** {@code bandDone} hears how many cells each band had. */
    BlockReader(String layerName, GidTable table, int chunkSize, IntConsumer bandDone) {
        this.layerName = layerName;
        this.table = table;
        this.bandDone = bandDone;
        side = chunkSize;
        cells = CellGrid.empty(chunkSize).toBuilder();
        packer = new CodePacker(side, table::cellOf);
        piece = new long[side * side];
    }

    CellGrid cells() {
        return cells.build();
    }

    /** Returns false if the block has no content at all, which means empty cells. */
    boolean read(GidSource gids, TileRect area) throws IOException {
        int width = area.width();
        int stride = width + ROW_PADDING;
        if (band.length < stride * Math.min(side, area.height())) {
            band = new int[stride * Math.min(side, area.height())];
        }
        boolean mayBeBad = !table.coversAll() || !TileRect.EVERYWHERE.contains(area);
        for (int y = area.y(), top = y; y < area.bottom(); y++) {
            int count = gids.read(band, (y - top) * stride, width);
            if (count < width) {
                long found = (long) (y - area.y()) * width + count;
                if (found == 0 && !gids.hadPayload()) {
                    return false;
                }
                throw gids.error(wrongCount(String.valueOf(found), area));
            }
            if (mayBeBad) {
                check(gids, (y - top) * stride, new TileRect(area.x(), y, width, 1));
            }
            if (y + 1 == area.bottom() || Math.floorMod(y + 1, side) == 0) {
                store(new TileRect(area.x(), top, width, y + 1 - top));
                top = y + 1;
            }
        }
        if (gids.read(new int[1], 0, 1) > 0) {
            throw gids.error(wrongCount("more than " + area.cellCount(), area));
        }
        return true;
    }

    private void check(GidSource gids, int offset, TileRect row) throws ProblemException {
        try {
            for (int x = 0; x < row.width(); x++) {
                if (table.cellOf(band[offset + x]) != Cell.EMPTY
                        && !TileRect.EVERYWHERE.contains(row.x() + x, row.y())) {
                    throw gids.error(
                            "Layer \"" + layerName + "\" has a tile over " + TileRect.REACH + " cells from the origin");
                }
            }
        } catch (IllegalArgumentException unknownTile) {
            throw gids.error("Layer \"" + layerName + "\": " + unknownTile.getMessage());
        }
    }

    private void store(TileRect area) {
        for (int x = area.x(); x < area.right(); ) {
            int width = Math.min(side - Math.floorMod(x, side), area.right() - x);
            Chunk whole = width == side && area.height() == side
                    ? packer.pack(band, x - area.x(), area.width() + ROW_PADDING)
                    : null;
            if (whole != null && TileRect.EVERYWHERE.contains(x, area.y())) {
                cells.put(Math.floorDiv(x, side), Math.floorDiv(area.y(), side), whole);
            } else {
                translate(x - area.x(), area.width() + ROW_PADDING, width, area.height());
                cells.write(new TileRect(x, area.y(), width, area.height()), piece);
            }
            x += width;
        }
        bandDone.accept((int) area.cellCount());
    }

    private void translate(int offset, int stride, int width, int height) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                piece[row * width + column] = table.cellOf(band[offset + row * stride + column]);
            }
        }
    }

    private String wrongCount(String found, TileRect area) {
        return "Layer \"" + layerName + "\" has " + found + " cells, but its size of " + area.width() + "x"
                + area.height() + " needs " + area.cellCount();
    }
}
