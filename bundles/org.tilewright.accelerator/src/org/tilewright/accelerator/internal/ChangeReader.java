package org.tilewright.accelerator.internal;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Applies bytes in the {@link ChangeFormat} to a map. Bytes that are damaged or do not fit the map are an error. */
public final class ChangeReader {
    private final DataInputStream in;
    private TileMap map;
    private final DirtyTable dirty;
    private int layerId;
    private int side = CellGrid.DEFAULT_CHUNK_SIZE;
    private int chunkX;
    private int chunkY;

    private ChangeReader(DataInputStream in, TileMap map) {
        this.in = in;
        this.map = map;
        dirty = new DirtyTable(map.tileLayers().stream()
                .mapToInt(layer -> layer.cells().chunkSize())
                .findFirst()
                .orElse(side));
    }

    public static TileMap read(byte[] bytes, TileMap map) {
        int header = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
        if ((header & ~0xFF) != ChangeFormat.MAGIC) {
            throw new IllegalArgumentException("These bytes are not a Tilewright change");
        }
        if ((header & 0xFF) != ChangeFormat.VERSION) {
            throw new IllegalArgumentException("The change has version " + (header & 0xFF)
                    + ", and this release reads version " + ChangeFormat.VERSION);
        }
        InputStream body = new ByteArrayInputStream(bytes, Integer.BYTES, bytes.length);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(body)))) {
            return new ChangeReader(in, map).readRecords();
        } catch (IOException | ArithmeticException damage) {
            throw new IllegalArgumentException("The change is damaged or cut short", damage);
        }
    }

    private TileMap readRecords() throws IOException {
        for (int kind = in.readByte(); kind != ChangeFormat.END; kind = in.readByte()) {
            switch (kind) {
                case ChangeFormat.LAYER -> {
                    layerId = map.layer(in.readInt()).id();
                    side = CellGrid.requireChunkSize(in.readByte());
                    chunkX = 0;
                    chunkY = 0;
                }
                case ChangeFormat.VISIBLE -> map = map.withVisible(layerId, in.readBoolean());
                case ChangeFormat.UNIFORM -> readUniform(readPlace());
                case ChangeFormat.SPARSE -> readSparse(readPlace());
                default -> throw new IOException("Unknown record " + kind);
            }
        }
        // Reading to the end is what checks the stream's checksum.
        if (in.read() >= 0) {
            throw new IOException("Bytes after the last record");
        }
        return dirty.applyTo(map);
    }

    private TileRect readPlace() throws IOException {
        chunkX += in.readInt();
        chunkY += in.readInt();
        return new TileRect(Math.multiplyExact(chunkX, side), Math.multiplyExact(chunkY, side), side, side);
    }

    private void readUniform(TileRect chunk) throws IOException {
        long cell = readCell();
        EditChecks.requireArea(map, layerId, chunk);
        dirty.layer(layerId).fill(chunk, cell);
    }

    private void readSparse(TileRect chunk) throws IOException {
        int[] indices = new int[in.readUnsignedShort()];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = in.readUnsignedShort() + (i == 0 ? 0 : indices[i - 1] + 1);
            if (indices[i] >= side * side) {
                throw new IOException("A cell outside its chunk");
            }
        }
        for (int index : indices) {
            int x = chunk.x() + index % side;
            int y = chunk.y() + index / side;
            EditChecks.requireCell(map, layerId, x, y, Cell.EMPTY);
            dirty.layer(layerId).set(x, y, ChunkPatch.ANY, readCell());
        }
    }

    /** An undo may bring back a tile that is beyond its tileset, so only the tileset has to exist. */
    private long readCell() throws IOException {
        long cell = in.readLong();
        EditChecks.requireSlot(map, cell);
        return cell;
    }
}
