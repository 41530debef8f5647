package org.tilewright.formats.tiled.internal.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.CellEncoding;

/** The gids of one block of layer data, row by row, as a file gives them. */
public interface GidSource extends Closeable {
    /** For any encoding but XML's elements. Compressed data is taken at once, so any thread may unpack it later. */
    static GidSource of(DataText text, CellEncoding encoding) throws IOException {
        if (!encoding.isBase64()) {
            return new CsvGids(text);
        }
        return of(encoding.isCompressed() ? Base64Bytes.detached(text) : new Base64Bytes(text), encoding);
    }

    static GidSource of(Base64Bytes payload, CellEncoding encoding) {
        return new Base64Gids(payload, encoding);
    }

    /** Returns how many gids there were, which is fewer than {@code count} only at the end of the data. */
    int read(int[] target, int offset, int count) throws IOException;

    /** Whether there was text to decode, even if it held no gid. */
    default boolean hadPayload() {
        return false;
    }

    /** In place of reading: copies the bytes of a zlib or gzip stream. Returns false if it is not what its encoding says. */
    default boolean copyPayload(OutputStream out) throws IOException {
        return false;
    }

    /** An error at the place that reading has reached. */
    ProblemException error(String cause);

    @Override
    default void close() throws IOException {}
}
