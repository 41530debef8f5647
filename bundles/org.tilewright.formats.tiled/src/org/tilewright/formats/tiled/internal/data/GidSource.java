package org.tilewright.formats.tiled.internal.data;

import java.io.Closeable;
import java.io.IOException;
import org.tilewright.formats.ProblemException;

/** The gids of one block of layer data, row by row, as a file gives them. */
public interface GidSource extends Closeable {
    /** Fills {@code row} and returns how many gids there were, which is fewer only at the end of the data. */
    int read(int[] row) throws ProblemException;

    /** Whether there was text to decode, even if it held no gid. */
    default boolean hadPayload() {
        return false;
    }

    /** An error at the place that reading has reached. */
    ProblemException error(String cause);

    @Override
    default void close() throws IOException {}
}
