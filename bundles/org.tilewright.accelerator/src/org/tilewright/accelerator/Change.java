package org.tilewright.accelerator;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.accelerator.internal.ChangeWriter;
import org.tilewright.accelerator.internal.LayerVersions;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** One commit, undo or redo: the map before it and the map after it. */
public record Change(TileMap before, TileMap after) {
    /**
     * The chunks whose cells differ, from the bottom layer up, and then those of layers that have gone. Finding them
     * costs as much as they are many.
     */
    public List<TouchedChunk> touchedChunks() {
        List<TouchedChunk> touched = new ArrayList<>();
        for (LayerVersions layer : LayerVersions.of(before, after)) {
            CellGrid cells = layer.after();
            cells.forEachDifference(
                    layer.before(),
                    TileRect.EVERYWHERE,
                    (x, y, chunk) -> touched.add(new TouchedChunk(layer.id(), cells.areaOf(x, y))));
        }
        return touched;
    }

    /**
     * Just what differs, compressed and with a version, for {@link Accelerator#replay}. Any thread. A change of
     * more than cells and visibility is an {@link IllegalArgumentException}.
     */
    public byte[] toBytes() {
        return ChangeWriter.write(before, after);
    }

    /** The cells that one chunk of a layer covers. At a finite map's edge they may reach past it. */
    public record TouchedChunk(int layerId, TileRect area) {}
}
