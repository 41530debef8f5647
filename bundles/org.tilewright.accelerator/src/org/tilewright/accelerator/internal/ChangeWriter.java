package org.tilewright.accelerator.internal;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Writes what differs between two versions of a map in the {@link ChangeFormat}. */
public final class ChangeWriter {
    private final DataOutputStream out;
    private int lastX;
    private int lastY;

    private ChangeWriter(DataOutputStream out) {
        this.out = out;
    }

    public static byte[] write(TileMap before, TileMap after) {
        if (!skeletonOf(before).equals(skeletonOf(after))) {
            throw new IllegalArgumentException("Only changes of cells and of visibility can be written as bytes");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                .putInt(ChangeFormat.MAGIC | ChangeFormat.VERSION)
                .array());
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            for (Layer layer : after.allLayers()) {
                Layer old = before.layer(layer.id());
                if (!layer.equals(old)) {
                    new ChangeWriter(out).writeLayer(old, layer);
                }
            }
            out.writeByte(ChangeFormat.END);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }

    private static TileMap skeletonOf(TileMap map) {
        return map.withoutCells()
                .withEachLayer(layer -> layer.withInfo(layer.info().withVisible(true)));
    }

    private void writeLayer(Layer before, Layer after) throws IOException {
        out.writeByte(ChangeFormat.LAYER);
        out.writeInt(after.id());
        out.writeByte(after instanceof TileLayer tiles ? tiles.cells().chunkSize() : CellGrid.DEFAULT_CHUNK_SIZE);
        if (before.info().visible() != after.info().visible()) {
            out.writeByte(ChangeFormat.VISIBLE);
            out.writeBoolean(after.info().visible());
        }
        if (before instanceof TileLayer old && after instanceof TileLayer edited) {
            CellGrid cells = edited.cells();
            List<TilePoint> places = new ArrayList<>();
            cells.forEachDifference(old.cells(), TileRect.EVERYWHERE, (x, y, chunk) -> places.add(new TilePoint(x, y)));
            for (TilePoint place : places) {
                writeChunk(
                        place,
                        old.cells().chunk(place.x(), place.y()),
                        cells.chunk(place.x(), place.y()),
                        cells.chunkSize());
            }
        }
    }

    private void writeChunk(TilePoint place, Chunk before, Chunk after, int side) throws IOException {
        boolean bothUniform = before.isUniform() && after.isUniform();
        int[] changed = IntStream.range(0, bothUniform ? 0 : side * side)
                .filter(i -> before.get(i) != after.get(i))
                .toArray();
        boolean whole = bothUniform || (after.isUniform() && changed.length == side * side);
        out.writeByte(whole ? ChangeFormat.UNIFORM : ChangeFormat.SPARSE);
        out.writeInt(place.x() - lastX);
        out.writeInt(place.y() - lastY);
        lastX = place.x();
        lastY = place.y();
        if (whole) {
            out.writeLong(after.get(0));
            return;
        }
        out.writeShort(changed.length);
        for (int i = 0; i < changed.length; i++) {
            out.writeShort(changed[i] - (i == 0 ? 0 : changed[i - 1] + 1));
        }
        for (int index : changed) {
            out.writeLong(after.get(index));
        }
    }
}
