package org.tilewright.render;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.tilewright.registry.Argb;

/** Writes a scene as a PNG, a band of rows at a time, so that the picture never has to fit in memory. */
public final class PngExport {
    /** The longest side that common image libraries open. */
    private static final int MAX_SIDE = 1_000_000;

    private static final int BAND_PIXELS = 1 << 20;
    private static final long SIGNATURE = 0x89_50_4E_47_0D_0A_1A_0AL;
    private static final byte BITS_PER_CHANNEL = 8;
    private static final byte COLOUR_TYPE_RGBA = 6;

    private final Scene scene;
    private final double scale;
    private final PixelRect bounds;
    private final int width;
    private final int height;

    public PngExport(Scene scene, double scale) {
        this.scene = scene;
        this.scale = scale;
        bounds = scene.bounds();
        long columns = Math.max(1, Math.round(bounds.width() * scale));
        long rows = Math.max(1, Math.round(bounds.height() * scale));
        if (columns > MAX_SIDE || rows > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "The picture would be " + columns + "x" + rows + " pixels, and a side can have " + MAX_SIDE);
        }
        width = (int) columns;
        height = (int) rows;
    }

    public void writeTo(OutputStream target) throws IOException {
        DataOutputStream out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        writeChunk(
                out, "IHDR", header.put(BITS_PER_CHANNEL).put(COLOUR_TYPE_RGBA).array());
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(compressed, deflater, 1 << 16)) {
            int bandHeight = Math.max(1, BAND_PIXELS / width);
            for (int y = 0; y < height; y += bandHeight) {
                writeBand(y, Math.min(bandHeight, height - y), rows);
                writeChunk(out, "IDAT", compressed.toByteArray());
                compressed.reset();
            }
        } finally {
            deflater.end();
        }
        writeChunk(out, "IDAT", compressed.toByteArray());
        writeChunk(out, "IEND", new byte[0]);
    }

    private void writeBand(int top, int rows, OutputStream out) throws IOException {
        int[] pixels = Compositor.compose(
                scene, scale, Math.round(bounds.left() * scale), Math.round(bounds.top() * scale) + top, width, rows);
        // Each row starts with its filter type, which is 0 for none.
        ByteBuffer row = ByteBuffer.allocate(1 + width * Integer.BYTES);
        for (int y = 0; y < rows; y++) {
            row.position(1);
            for (int x = 0; x < width; x++) {
                row.putInt(Integer.rotateLeft(Argb.unpremultiply(pixels[y * width + x]), Byte.SIZE));
            }
            out.write(row.array());
        }
    }

    private static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(StandardCharsets.US_ASCII));
        checksum.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
