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

    /** The text of those parts and of comments, so that a merge can tell which side has changed them. */
    default List<String> foreignText() {
        return List.of();
    }

    /** Writes a file that reads as {@link #asset} when it is taken to be in {@code options.base()}. Any thread, during a write too. */
    default void copyTo(Path target, WriteOptions options) throws IOException {
        format().write(asset(), target, options);
    }

    /** As {@link Exporter#write}, for a later version of {@link #asset}. One thread at a time. */
    void write(Asset edited, Path target, WriteOptions options) throws IOException;

    /** As {@link #write}, in another format. Not API. */
    default void writeWith(Exporter other, Asset edited, Path target, WriteOptions options) throws IOException {
        other.write(edited, target, options);
    }
}
