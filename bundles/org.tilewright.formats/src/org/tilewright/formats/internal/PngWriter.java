package org.tilewright.formats.internal;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import org.tilewright.model.Progress;
import org.tilewright.model.internal.Workers;

/** Writes a PNG in bands of rows, which are drawn and deflated side by side. Unlike ImageIO, it needs no memory for the whole picture. */
public record PngWriter(int width, int height, int level) {
    private static final long SIGNATURE = 0x8950_4E47_0D0A_1A0AL;
    private static final byte[] EIGHT_BIT_RGBA = {8, 6, 0, 0, 0};
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final int BAND_PIXELS = 1 << 19;
    private static final int THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());
    private static final Executor WORKERS = Workers.pool("Tilewright images", THREADS);

    /** {@code argbAt} takes x and y, on any thread. */
    public void write(OutputStream target, IntBinaryOperator argbAt) throws IOException {
        write(
                target,
                (top, rows) -> IntStream.range(0, rows * width)
                        .map(i -> argbAt.applyAsInt(i % width, top + i / width))
                        .toArray(),
                Progress.IGNORED);
    }

    /** Leaves the target open. */
    public void write(OutputStream target, Bands bands, Progress progress) throws IOException {
        DataOutputStream out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
        writeChunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(EIGHT_BIT_RGBA)
                        .array());
        writeChunk(out, "IDAT", ZLIB_HEADER);
        int bandHeight = Math.max(1, BAND_PIXELS / width);
        Deque<Future<Deflated>> underWay = new ArrayDeque<>();
        int checksum = 1;
        int started = 0;
        try {
            for (int done = 0; done < height; done += bandHeight) {
                for (; started < height && underWay.size() < 2 * THREADS; started += bandHeight) {
                    int top = started;
                    underWay.add(CompletableFuture.supplyAsync(
                            () -> pack(
                                    bands.argbOf(top, Math.min(bandHeight, height - top)), top + bandHeight >= height),
                            WORKERS));
                }
                Deflated band = Jobs.await(underWay.remove(), () -> {});
                writeChunk(out, "IDAT", band.bytes);
                checksum = Checksums.joinAdler(checksum, band.checksum, band.plainLength);
                progress.report(Math.min(1, (double) (done + bandHeight) / height));
            }
        } finally {
            underWay.forEach(band -> band.cancel(false));
        }
        writeChunk(
                out, "IDAT", ByteBuffer.allocate(Integer.BYTES).putInt(checksum).array());
        writeChunk(out, "IEND", new byte[0]);
    }

    private Deflated pack(int[] argb, boolean last) {
        int rows = argb.length / width;
        // The first byte of each row stays 0, for "no filter".
        ByteBuffer plain = ByteBuffer.allocate(rows * (1 + width * Integer.BYTES));
        for (int i = 0; i < argb.length; i++) {
            argb[i] = Integer.rotateLeft(argb[i], Byte.SIZE);
        }
        for (int row = 0; row < rows; row++) {
            plain.position(row * (1 + width * Integer.BYTES) + 1).asIntBuffer().put(argb, row * width, width);
        }
        return Deflated.of(plain.array(), level, last, new Adler32());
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

    /** Draws some rows, on any thread. */
    public interface Bands {
        /** Not premultiplied, in an array that the writer may change. */
        int[] argbOf(int top, int rows);
    }
}
