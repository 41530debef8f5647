package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.tilewright.formats.internal.Checksums;
import org.tilewright.formats.internal.Deflated;
import org.tilewright.formats.internal.Jobs;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.internal.Workers;

/**
 * Deflates one layer in bands that do not refer to each other, and joins them into one ordinary zlib or gzip stream.
 * Bands are deflated in parallel, and a later save reuses those that have not changed. One thread at a time.
 */
public final class DeflatedBands {
    private static final Executor WORKERS =
            Workers.pool("Tilewright compressor", Runtime.getRuntime().availableProcessors());
    private static final byte[] ZLIB_HEADER = HexFormat.of().parseHex("789c");
    private static final byte[] GZIP_HEADER = HexFormat.of().parseHex("1f8b0800000000000003");

    /** For a layer of several bands whose map names no level: twice as fast as the default, for about 6% more bytes. */
    private static final int QUICK_LEVEL = 5;

    private List<Band> last = List.of();
    private Original original = (block, out) -> false;

    void setOriginal(Original read) {
        original = read;
    }

    void write(Block block, OutputStream out) throws IOException {
        List<Block> blocks = block.bands();
        if (blocks.size() > 1 && original.copy(block, out)) {
            return;
        }
        boolean gzip = block.encoding() == CellEncoding.GZIP;
        out.write(gzip ? GZIP_HEADER : ZLIB_HEADER);
        int checksum = gzip ? 0 : 1;
        List<Band> bands = start(blocks);
        for (Band band : bands) {
            Deflated packed = Jobs.await(band.packed, () -> {});
            out.write(packed.bytes);
            checksum = gzip
                    ? Checksums.joinCrc(checksum, packed.checksum, packed.plainLength)
                    : Checksums.joinAdler(checksum, packed.checksum, packed.plainLength);
        }
        // The chunks of an infinite map come one after another, and have nothing in common.
        last = bands.size() > 1 ? bands : last;
        ByteBuffer trailer = gzip
                ? ByteBuffer.allocate(2 * Integer.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(checksum)
                        .putInt((int) (block.area().cellCount() * Integer.BYTES))
                : ByteBuffer.allocate(Integer.BYTES).putInt(checksum);
        out.write(trailer.array());
    }

    private List<Band> start(List<Block> blocks) {
        if (blocks.size() == 1) {
            return List.of(new Band(
                    blocks.get(0),
                    CompletableFuture.completedFuture(deflate(blocks.get(0), true, Deflater.DEFAULT_COMPRESSION))));
        }
        List<Band> bands = new ArrayList<>();
        for (Block block : blocks) {
            boolean ends = bands.size() == blocks.size() - 1;
            Band old = last.size() == blocks.size() ? last.get(bands.size()) : null;
            bands.add(new Band(
                    block,
                    old != null && old.holds(block)
                            ? old.packed
                            : CompletableFuture.supplyAsync(() -> deflate(block, ends, QUICK_LEVEL), WORKERS)));
        }
        return bands;
    }

    private static Deflated deflate(Block block, boolean ends, int usualLevel) {
        int level = block.packing().level() < 0
                ? usualLevel
                : Math.min(block.packing().level(), Deflater.BEST_COMPRESSION);
        return Deflated.of(
                block.bytes(), level, ends, block.encoding() == CellEncoding.GZIP ? new CRC32() : new Adler32());
    }

    /** The layer's stream in another file. */
    interface Original {
        /** Returns false, and writes nothing, unless it holds just this block. */
        boolean copy(Block block, OutputStream out) throws IOException;
    }

    private record Band(Block block, Future<Deflated> packed) {
        boolean holds(Block other) {
            return block.equals(other) && block.packing().equals(other.packing());
        }
    }
}
