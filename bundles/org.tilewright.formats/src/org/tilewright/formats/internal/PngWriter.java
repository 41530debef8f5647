package org.tilewright.formats.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a PNG row by row. Unlike ImageIO, it needs no memory for the whole picture. */
public final class PngWriter implements AutoCloseable {
    private static final long SIGNATURE = 0x8950_4E47_0D0A_1A0AL;
    private static final byte[] EIGHT_BIT_RGBA = {8, 6, 0, 0, 0};
    private static final int CHUNK_BYTES = 1 << 16;

    private final DataOutputStream out;
    private final ByteBuffer row;
    private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    private final Deflater deflater;
    private final DeflaterOutputStream rows;

    /** {@code level} is one of {@link Deflater}'s. */
    public PngWriter(OutputStream target, int width, int height, int level) throws IOException {
        out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
        writeChunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(EIGHT_BIT_RGBA)
                        .array());
        row = ByteBuffer.allocate(1 + width * Integer.BYTES);
        deflater = new Deflater(level);
        rows = new DeflaterOutputStream(compressed, deflater, CHUNK_BYTES);
    }

    /** Takes the ARGB of each column, not premultiplied. */
    public void writeRow(IntUnaryOperator argbAt) throws IOException {
        // The first byte stays 0, for "no filter".
        row.position(1);
        for (int x = 0; row.hasRemaining(); x++) {
            row.putInt(Integer.rotateLeft(argbAt.applyAsInt(x), Byte.SIZE));
        }
        rows.write(row.array());
        if (compressed.size() >= CHUNK_BYTES) {
            writeChunk("IDAT", compressed.toByteArray());
            compressed.reset();
        }
    }

    /** After the last row. */
    public void finish() throws IOException {
        rows.finish();
        writeChunk("IDAT", compressed.toByteArray());
        writeChunk("IEND", new byte[0]);
    }

    /** Leaves the target open. */
    @Override
    public void close() {
        deflater.end();
    }

    private void writeChunk(String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(StandardCharsets.US_ASCII));
        checksum.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
