package org.tilewright.formats.ldtk.internal;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.tilewright.formats.SafeFile;

/** A PNG image that is painted row by row as it is written. Unlike ImageIO, this needs no memory for the whole. */
record Png(int width, int height, Painter painter) implements SafeFile.Content {
    private static final long SIGNATURE = 0x8950_4E47_0D0A_1A0AL;
    private static final byte[] EIGHT_BIT_RGBA = {8, 6, 0, 0, 0};
    private static final int CHUNK_BYTES = 1 << 16;

    @Override
    public void writeTo(OutputStream out) throws IOException {
        DataOutputStream file = new DataOutputStream(out);
        file.writeLong(SIGNATURE);
        writeChunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(EIGHT_BIT_RGBA)
                        .array());
        writeRows(file);
        writeChunk(file, "IEND", new byte[0]);
    }

    private void writeRows(DataOutputStream file) throws IOException {
        IntBinaryOperator argbAt = painter.open();
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        ByteBuffer row = ByteBuffer.allocate(1 + width * Integer.BYTES);
        try (OutputStream rows = new DeflaterOutputStream(compressed)) {
            for (int y = 0; y < height; y++) {
                // The first byte stays 0, for "no filter".
                row.position(1);
                for (int x = 0; x < width; x++) {
                    row.putInt(Integer.rotateLeft(argbAt.applyAsInt(x, y), Byte.SIZE));
                }
                rows.write(row.array());
                if (compressed.size() >= CHUNK_BYTES) {
                    writeChunk(file, "IDAT", compressed.toByteArray());
                    compressed.reset();
                }
            }
        }
        writeChunk(file, "IDAT", compressed.toByteArray());
    }

    private static void writeChunk(DataOutputStream file, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(data);
        file.writeInt(data.length);
        file.write(name);
        file.write(data);
        file.writeInt((int) checksum.getValue());
    }

    /** Says what an image looks like. */
    interface Painter {
        /** Gives the ARGB at x and y. */
        IntBinaryOperator open() throws IOException;
    }
}
