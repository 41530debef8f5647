package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.data.DataEncoding;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.xml.Attributes;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.TileRect;

/** Reads one {@code <data>} element into chunks, a band of rows at a time. */
final class DataReader {
    private final XmlInput in;
    private final GidTable table;
    private final DataEncoding encoding;
    private final String layerName;
    private final CellGridBuilder cells;
    private final int bandHeight;
    private int highestGid;

    DataReader(XmlInput in, GidTable table, DataEncoding encoding, String layerName, CellGrid start) {
        this.in = in;
        this.table = table;
        this.encoding = encoding;
        this.layerName = layerName;
        cells = start.toBuilder();
        bandHeight = start.chunkSize();
    }

    CellGrid cells() {
        return cells.build();
    }

    int highestGid() {
        return highestGid;
    }

    /** Reads and leaves the element, whose own content covers {@code area}. Chunks are placed from its corner. */
    LayerText.Data read(TileRect area, boolean infinite) throws IOException {
        long leadStart = in.startTag().end();
        boolean complete = readBlock(area);
        if (complete && infinite && !area.isEmpty()) {
            throw in.error("The map is infinite, so layer \"" + layerName + "\" must keep its cells in <chunk>s");
        }
        List<LayerText.Block> chunks = new ArrayList<>();
        while (in.nextChild()) {
            if (in.name().equals("chunk")) {
                if (!infinite) {
                    throw in.error("Layer \"" + layerName + "\" has a <chunk>, but the map is not infinite");
                }
                chunks.add(readChunk(area, leadStart));
            } else {
                in.skip();
            }
            leadStart = in.lastClosed().endTag().end();
        }
        return new LayerText.Data(encoding, new LayerText.Block(area, in.lastClosed(), complete, 0), chunks);
    }

    private LayerText.Block readChunk(TileRect layer, long leadStart) throws IOException {
        Attributes chunk = in.attributes();
        TileRect area = new TileRect(
                layer.x() + chunk.required("x", -Limits.POSITION, Limits.POSITION),
                layer.y() + chunk.required("y", -Limits.POSITION, Limits.POSITION),
                chunk.required("width", 1, Limits.CELLS),
                chunk.required("height", 1, Limits.CELLS));
        boolean complete = readBlock(area);
        in.skip();
        return new LayerText.Block(area, in.lastClosed(), complete, leadStart);
    }

    /** Returns false if the block has no content at all, which means empty cells. */
    private boolean readBlock(TileRect area) throws IOException {
        try (GidSource gids = encoding.open(in)) {
            int[] row = new int[area.width()];
            long[] band = new long[0];
            int bandTop = area.y();
            for (int y = area.y(); y < area.bottom(); y++) {
                int count = gids.read(row);
                if (count < row.length) {
                    long found = (long) (y - area.y()) * row.length + count;
                    if (found == 0 && !gids.hadPayload()) {
                        return false;
                    }
                    throw gids.error(wrongCount(String.valueOf(found), area));
                }
                if (y == area.y()) {
                    band = new long[row.length * Math.min(bandHeight, area.height())];
                }
                translate(row, band, (y - bandTop) * row.length, gids);
                if (y + 1 == area.bottom() || Math.floorMod(y + 1, bandHeight) == 0) {
                    store(new TileRect(area.x(), bandTop, area.width(), y + 1 - bandTop), band, gids);
                    bandTop = y + 1;
                }
            }
            if (gids.read(new int[1]) > 0) {
                throw gids.error(wrongCount("more than " + area.cellCount(), area));
            }
            return true;
        }
    }

    private void store(TileRect area, long[] band, GidSource gids) throws ProblemException {
        for (int i = 0; !TileRect.EVERYWHERE.contains(area) && i < area.cellCount(); i++) {
            if (band[i] != Cell.EMPTY
                    && !TileRect.EVERYWHERE.contains(area.x() + i % area.width(), area.y() + i / area.width())) {
                throw gids.error(
                        "Layer \"" + layerName + "\" has a tile over " + TileRect.REACH + " cells from the origin");
            }
        }
        cells.write(area, band);
    }

    private void translate(int[] row, long[] band, int offset, GidSource gids) throws ProblemException {
        try {
            for (int x = 0; x < row.length; x++) {
                band[offset + x] = table.cellOf(row[x]);
                highestGid = Math.max(highestGid, row[x] & Cell.MAX_TILE_ID);
            }
        } catch (IllegalArgumentException unknownTile) {
            throw gids.error("Layer \"" + layerName + "\": " + unknownTile.getMessage());
        }
    }

    private String wrongCount(String found, TileRect area) {
        return "Layer \"" + layerName + "\" has " + found + " cells, but its size of " + area.width() + "x"
                + area.height() + " needs " + area.cellCount();
    }
}
