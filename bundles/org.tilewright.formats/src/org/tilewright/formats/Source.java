package org.tilewright.formats;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.model.Asset;

/**
 * An asset as it was read, with a private copy of its file. It outlives saves: whatever equals the asset as read is
 * always written with the text it was read from.
 */
public interface Source extends Closeable {
    MapFormat format();

    Asset asset();

    /** The parts of the file that the model has no place for. Only {@link #write} keeps them. */
    List<Problem> unknownParts();

    /** As {@link Exporter#write}, for a later version of {@link #asset}. One thread at a time. */
    void write(Asset edited, Path target, WriteOptions options) throws IOException;
}
