package org.tilewright.accelerator;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.accelerator.internal.ChangeWriter;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** One commit, undo or redo: the map before it and the map after it. */
public record Change(TileMap before, TileMap after) {
    /** The chunks whose cells differ, from the bottom layer up. Finding them costs as much as they are many. */
    public List<TouchedChunk> touchedChunks() {
        List<TouchedChunk> touched = new ArrayList<>();
        for (TileLayer layer : after.tileLayers()) {
            CellGrid cells = layer.cells();
            cells.forEachDifference(
                    before.tileLayer(layer.id()).cells(),
                    TileRect.EVERYWHERE,
                    (x, y, chunk) -> touched.add(new TouchedChunk(layer.id(), cells.areaOf(x, y))));
        }
        return touched;
    }

    /** Just what differs, compressed and with a version, for {@link Accelerator#replay}. Any thread. */
    public byte[] toBytes() {
        return ChangeWriter.write(before, after);
    }

    /** The cells that one chunk of a layer covers. At a finite map's edge they may reach past it. */
    public record TouchedChunk(int layerId, TileRect area) {}
}
