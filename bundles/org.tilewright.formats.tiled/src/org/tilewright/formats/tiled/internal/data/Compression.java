package org.tilewright.formats.tiled.internal.data;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;

/** How base64 layer data is compressed. */
public enum Compression {
    NONE,
    ZLIB,
    GZIP,
    ZSTD;

    private static final int BUFFER_BYTES = 1 << 13;

    InputStream decompress(InputStream in) throws IOException {
        if (this == NONE || this == ZSTD) {
            return this == NONE ? in : new ZstdInputStreamNoFinalizer(in);
        }
        // Tiled takes either header under either name, so exporters that mix them up go unnoticed.
        PushbackInputStream stream = new PushbackInputStream(new BufferedInputStream(in, BUFFER_BYTES));
        int first = stream.read();
        stream.unread(first);
        return first == (GZIPInputStream.GZIP_MAGIC & 0xFF)
                ? new GZIPInputStream(stream, BUFFER_BYTES)
                : new InflaterInputStream(stream);
    }

    /** A level of -1 is the compressor's default. Closing the result closes {@code out}. */
    OutputStream compress(OutputStream out, int level) throws IOException {
        int deflateLevel = Math.max(Deflater.DEFAULT_COMPRESSION, Math.min(level, Deflater.BEST_COMPRESSION));
        return switch (this) {
            case NONE -> out;
            case ZSTD -> new ZstdOutputStreamNoFinalizer(out, Math.max(level, 0));
            case ZLIB ->
                new DeflaterOutputStream(out) {
                    {
                        def.setLevel(deflateLevel);
                    }
                };
            case GZIP ->
                new GZIPOutputStream(out, BUFFER_BYTES) {
                    {
                        def.setLevel(deflateLevel);
                    }
                };
        };
    }
}
