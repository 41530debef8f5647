package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.Writer;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.xml.Attributes;
import org.tilewright.formats.tiled.internal.xml.XmlInput;

/** One of the ways that the content of a {@code <data>} or {@code <chunk>} element spells its gids. */
public sealed interface DataEncoding permits CsvEncoding, Base64Encoding, TileElementEncoding {
    /** The encoding that a {@code <data>} element declares. */
    static DataEncoding of(Attributes data, int compressionLevel) throws ProblemException {
        String encoding = data.text("encoding", "");
        return switch (encoding) {
            case "" -> new TileElementEncoding();
            case "csv" -> new CsvEncoding();
            case "base64" -> new Base64Encoding(data.choice("compression", Compression.NONE), compressionLevel);
            default -> throw data.error("Unknown layer encoding \"" + encoding + "\"; expected csv or base64");
        };
    }

    /** Reads the content of the current element, and stops before its end tag or a child that is not a cell. */
    GidSource open(XmlInput in) throws ProblemException;

    /** Rewrites content that holds all of {@code before} to hold {@code after}, keeping what text it can. */
    void rewrite(TextCursor original, GidRows before, GidRows after, Writer out) throws IOException;

    /** Writes content in Tiled's layout for an element at {@code depth}, up to its end tag. */
    void write(GidRows gids, int depth, String lineEnd, Writer out) throws IOException;
}
