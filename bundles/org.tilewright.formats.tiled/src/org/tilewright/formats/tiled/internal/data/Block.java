package org.tilewright.formats.tiled.internal.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileRect;

/**
 * A rectangle of cells as a file is to hold them. Blocks are equal if the text of one would do for the other.
 *
 * @param blank whether the file that was read has no text for these cells, which are then empty
 */
public record Block(CellGrid cells, TileRect area, GidTable gids, Packing packing, boolean blank) {
    private static final int BAND_CELLS = 1 << 18;

    public CellEncoding encoding() {
        return packing.encoding();
    }

    public Block withEncoding(CellEncoding encoding) {
        return new Block(cells, area, gids, new Packing(encoding, packing.level(), packing.bands()), blank);
    }

    public GidRows rows() {
        return new GidRows(cells, area, gids);
    }

    /** Whether this block's text has a place for each of the other's cells. */
    public boolean canBecome(Block other) {
        return !blank && hasFormOf(other);
    }

    /** Cut into runs of whole rows, of about a megabyte each. There is at least one. */
    List<Block> bands() {
        List<Block> bands = new ArrayList<>();
        int rows = Math.max(1, BAND_CELLS / Math.max(1, area.width()));
        int y = area.y();
        do {
            TileRect band = new TileRect(area.x(), y, area.width(), Math.min(rows, area.bottom() - y));
            bands.add(new Block(cells, band, gids, packing, blank));
            y += rows;
        } while (y < area.bottom());
        return bands;
    }

    /** Four to a gid, little-endian. */
    byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(area.cellCount() * Integer.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        int[] all = new int[bytes.capacity() / Integer.BYTES];
        int side = cells.chunkSize();
        long[] row = new long[side];
        // By chunks, so that the empty ones cost nothing.
        cells.forEachChunk(area, (chunkX, chunkY, chunk) -> {
            TileRect part = cells.areaOf(chunkX, chunkY).intersection(area);
            for (int y = part.y(); y < part.bottom(); y++) {
                chunk.read((y - chunkY * side) * side + part.x() - chunkX * side, row, 0, part.width());
                gids.translate(row, part.width(), all, (y - area.y()) * area.width() + part.x() - area.x());
            }
        });
        bytes.asIntBuffer().put(all);
        return bytes.array();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block block
                && hasFormOf(block)
                && cells.matches(block.cells, area)
                && hasGidsOf(block.gids);
    }

    @Override
    public int hashCode() {
        return area.hashCode();
    }

    private boolean hasFormOf(Block other) {
        return area.equals(other.area) && encoding() == other.encoding();
    }

    private boolean hasGidsOf(GidTable other) {
        boolean[] same = {true};
        if (!gids.equals(other)) {
            cells.forEachChunk(
                    area,
                    (x, y, chunk) -> chunk.forEachValue(
                            cell -> same[0] &= gids.firstGid(Cell.slot(cell)) == other.firstGid(Cell.slot(cell))));
        }
        return same[0];
    }
}
