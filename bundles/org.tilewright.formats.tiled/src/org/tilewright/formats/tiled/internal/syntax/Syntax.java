package org.tilewright.formats.tiled.internal.syntax;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.model.Asset;

/** One of the two ways in which Tiled spells its files. */
public interface Syntax {
    /** Of the progress of reading a file. The rest is for its cells. */
    double PARSING_SHARE = 0.2;

    AssetKind kindOf(Path file) throws IOException;

    Parsed parse(Path file, AssetKind kind, PrivateCopy copy, ReadContext context) throws IOException;

    /** The text of a new file in {@code folder}. */
    Content print(Asset asset, Path folder, Habits habits, WriteOptions options) throws IOException;

    /** Copies a whole file without the white space that is only for the eye. */
    void minimize(TextCursor text, Writer out) throws IOException;

    /**
     * A file that has been read.
     *
     * @param lent gives the habits for a new file of the other syntax
     */
    record Parsed(
            Asset asset,
            Charset charset,
            List<Problem> unknownParts,
            Supplier<List<String>> foreignText,
            Supplier<Habits> lent,
            Patcher patcher) {}

    /** Knows the text of a file that has been read. */
    interface Patcher {
        /** What turns that text into a file in {@code folder} that holds {@code edited}. */
        Patch patchFor(Asset edited, Path folder, WriteOptions options) throws IOException;
    }
}
