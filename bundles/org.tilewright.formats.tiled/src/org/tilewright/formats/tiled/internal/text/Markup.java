package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.Writer;

/** Recognises, in raw XML text, the markup that may stand between the values of layer data. */
public final class Markup {
    private Markup() {}

    /** If a comment, a processing instruction or a CDATA marker is next, copies it and returns true. */
    public static boolean copyAside(TextCursor text, Writer out) throws IOException {
        if (text.peek() != '<' && text.peek() != ']') {
            return false;
        }
        return copy(text, "<!--", "-->", out)
                || copy(text, "<?", "?>", out)
                || copy(text, "<![CDATA[", "", out)
                || copy(text, "]]>", "", out);
    }

    /** Consumes the tag that is next, whose attribute values may hold a {@code >}. */
    public static String takeTag(TextCursor text) throws IOException {
        StringBuilder tag = new StringBuilder();
        for (char last = 0; last != '>' && text.peek() >= 0; ) {
            last = text.take();
            tag.append(last);
            if (last == '"' || last == '\'') {
                text.copyThrough(String.valueOf(last), tag);
            }
        }
        return tag.toString();
    }

    private static boolean copy(TextCursor text, String start, String end, Writer out) throws IOException {
        if (!text.startsWith(start)) {
            return false;
        }
        text.copyThrough(start, out);
        text.copyThrough(end, out);
        return true;
    }
}
