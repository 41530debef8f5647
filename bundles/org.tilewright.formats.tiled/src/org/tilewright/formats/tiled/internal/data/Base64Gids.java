package org.tilewright.formats.tiled.internal.data;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.CellEncoding;

/** Reads gids of four bytes each, little-endian, perhaps compressed, in base64. */
final class Base64Gids implements GidSource {
    private static final int LARGEST_BUFFER = 1 << 17;

    /** Rows are unpacked many at a time, which is faster. */
    private static final int ROWS_BUFFERED = 16;

    private final CellEncoding encoding;

    private final Base64Bytes payload;
    private @Nullable InputStream bytes;
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    Base64Gids(Base64Bytes payload, CellEncoding encoding) {
        this.payload = payload;
        this.encoding = encoding;
    }

    @Override
    public int read(int[] target, int offset, int count) throws IOException {
        int found = 0;
        while (hadPayload() && found < count && (buffer.hasRemaining() || fill(count))) {
            int taken = Math.min(count - found, buffer.remaining() / Integer.BYTES);
            if (taken == 0) {
                throw error("The layer data ends in the middle of a cell");
            }
            buffer.asIntBuffer().get(target, offset + found, taken);
            buffer.position(buffer.position() + taken * Integer.BYTES);
            found += taken;
        }
        return found;
    }

    @Override
    public boolean hadPayload() {
        return !payload.isBlank();
    }

    @Override
    public boolean copyPayload(OutputStream out) throws IOException {
        if (isGzip() != (encoding == CellEncoding.GZIP)) {
            return false;
        }
        payload.transferTo(out);
        return true;
    }

    @Override
    public ProblemException error(String cause) {
        return payload.error(cause);
    }

    @Override
    public void close() throws IOException {
        if (bytes != null) {
            bytes.close();
        }
    }

    private boolean fill(int rowLength) throws ProblemException {
        if (buffer.capacity() == 0) {
            int size = Math.min(rowLength * Integer.BYTES * ROWS_BUFFERED, LARGEST_BUFFER);
            buffer = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        }
        try {
            if (bytes == null) {
                bytes = decompress(buffer.capacity() / 4);
            }
            return buffer.clear()
                    .limit(bytes.readNBytes(buffer.array(), 0, buffer.capacity()))
                    .hasRemaining();
        } catch (ProblemException known) {
            throw known;
        } catch (IOException damage) {
            throw error("The " + Spelling.word(encoding) + " layer data is damaged ("
                    + Objects.requireNonNullElse(damage.getMessage(), "it ends early") + ")");
        }
    }

    private boolean isGzip() throws IOException {
        return payload.peek() == (GZIPInputStream.GZIP_MAGIC & 0xFF);
    }

    private InputStream decompress(int bufferSize) throws IOException {
        return switch (encoding) {
            case ZSTD -> new ZstdInputStreamNoFinalizer(payload);
            // Tiled takes either header under either name, so exporters that mix them up go unnoticed.
            case ZLIB, GZIP ->
                isGzip() ? new GZIPInputStream(payload, bufferSize) : new ZlibStream(payload, bufferSize);
            default -> payload;
        };
    }
}
