package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import org.tilewright.formats.tiled.internal.data.Base64Text;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.data.CsvText;
import org.tilewright.formats.tiled.internal.data.GidRows;
import org.tilewright.formats.tiled.internal.text.Markup;
import org.tilewright.formats.tiled.internal.text.TextCursor;

/** Writes the content of a {@code <data>} or {@code <chunk>} element. */
final class XmlData {
    private static final String GID = "gid";

    private XmlData() {}

    /** In Tiled's layout for an element at {@code depth}, up to its end tag. */
    static void write(Block block, int depth, XmlLayout layout, Writer out) throws IOException {
        switch (block.encoding()) {
            case XML -> {
                for (GidRows gids = block.rows(); gids.hasNext(); ) {
                    int gid = gids.next();
                    out.write(layout.newLine(depth + 1));
                    out.write(gid == 0 ? "<tile/>" : "<tile gid=\"" + Integer.toUnsignedString(gid) + "\"/>");
                }
                out.write(layout.newLine(depth));
            }
            case CSV -> {
                out.write(layout.lineEnd());
                CsvText.write(block, ",", "," + layout.lineEnd(), block.area().width(), out);
                out.write(layout.lineEnd());
            }
            default -> {
                out.write(layout.newLine(3));
                Base64Text.write(block, "/", out);
                out.write(layout.newLine(2));
            }
        }
    }

    /** Rewrites content that holds all of {@code before} to hold {@code after}, keeping what text it can. */
    static void rewrite(TextCursor original, Block before, Block after, Writer out) throws IOException {
        switch (after.encoding()) {
            case XML -> rewriteElements(original, before.rows(), after.rows(), out);
            case CSV -> CsvText.rewrite(original, before, after, out);
            default -> rewritePayload(original, after, out);
        }
    }

    private static void rewriteElements(TextCursor original, GidRows before, GidRows after, Writer out)
            throws IOException {
        while (after.hasNext() && original.peek() >= 0) {
            if (Markup.copyAside(original, out)) {
                continue;
            }
            if (original.peek() != '<') {
                out.write(original.take());
                continue;
            }
            String tag = Markup.takeTag(original);
            if (StartTag.nameOf(tag).equals("tile")) {
                int gid = after.next();
                if (gid != before.next()) {
                    tag = gid == 0
                            ? StartTag.without(tag, GID)
                            : StartTag.with(tag, GID, Integer.toUnsignedString(gid), Set.of());
                }
            }
            out.write(tag);
        }
        original.copyRest(out);
    }

    /** White space around the payload and around comments stays; that between the payload's lines goes with it. */
    private static void rewritePayload(TextCursor original, Block after, Writer out) throws IOException {
        StringBuilder space = new StringBuilder();
        boolean written = false;
        for (int next = original.peek(); next >= 0; next = original.peek()) {
            if (next <= ' ') {
                space.append(original.take());
                continue;
            }
            if (next == '&') {
                original.copyThrough(";", new StringBuilder());
                continue;
            }
            if (!written || next == '<' || next == ']') {
                out.append(space);
            }
            space.setLength(0);
            if (next == '<' && !original.startsWith("<!") && !original.startsWith("<?")) {
                original.copyRest(out);
            } else if (!Markup.copyAside(original, out)) {
                original.take();
                original.skipWord('<', '&', ']');
                if (!written) {
                    Base64Text.write(after, "/", out);
                    written = true;
                }
            }
        }
        out.append(space);
    }
}
