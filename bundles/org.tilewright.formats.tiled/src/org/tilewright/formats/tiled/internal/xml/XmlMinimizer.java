package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import org.tilewright.formats.tiled.internal.text.Markup;
import org.tilewright.formats.tiled.internal.text.TextCursor;

/** Copies XML without the white space that is only for the eye. */
final class XmlMinimizer {
    private static final Set<String> HOLDING_DATA = Set.of("data", "chunk");

    private XmlMinimizer() {}

    static void copy(TextCursor text, Writer out) throws IOException {
        StringBuilder space = new StringBuilder();
        // The element whose start tag came last, or "" after any other tag.
        String open = "";
        boolean inWords = false;
        for (int next = text.peek(); next >= 0; next = text.peek()) {
            if (next <= ' ') {
                char blank = text.take();
                space.append(HOLDING_DATA.contains(open) ? "" : blank);
                continue;
            }
            if (next != '<' || text.startsWith("<![CDATA[")) {
                inWords = true;
            }
            out.append(inWords || open.equals("text") ? space : "");
            space.setLength(0);
            if (text.startsWith("<![CDATA[")) {
                text.copyThrough("]]>", out);
            } else if (next != '<') {
                out.write(text.take());
            } else if (!Markup.copyAside(text, out)) {
                String tag = Markup.takeTag(text);
                out.write(tag);
                open = tag.endsWith("/>") ? "" : StartTag.nameOf(tag);
                inWords = false;
            }
        }
    }
}
