package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.xml.StartTag;
import org.tilewright.formats.tiled.internal.xml.XmlInput;

/** A {@code <tile gid>} element for each cell. An edit changes just the attributes of its cells. */
public record TileElementEncoding() implements DataEncoding {
    private static final String TILE = "tile";
    private static final String GID = "gid";

    @Override
    public GidSource open(XmlInput in) {
        return new GidSource() {
            @Override
            public int read(int[] row) throws ProblemException {
                int count = 0;
                while (count < row.length && in.nextChildNamed(TILE)) {
                    row[count++] = in.attributes().gid();
                    in.skip();
                }
                return count;
            }

            @Override
            public ProblemException error(String cause) {
                return in.error(cause);
            }
        };
    }

    @Override
    public void rewrite(TextCursor original, GidRows before, GidRows after, Writer out) throws IOException {
        while (after.hasNext() && original.peek() >= 0) {
            if (Markup.copyAside(original, out)) {
                continue;
            }
            if (original.peek() != '<') {
                out.write(original.take());
                continue;
            }
            String tag = Markup.takeTag(original);
            if (StartTag.nameOf(tag).equals(TILE)) {
                int gid = after.next();
                tag = gid == before.next() ? tag : withGid(tag, gid);
            }
            out.write(tag);
        }
        original.copyRest(out);
    }

    @Override
    public void write(GidRows gids, int depth, String lineEnd, Writer out) throws IOException {
        String indent = " ".repeat(depth);
        while (gids.hasNext()) {
            out.write(lineEnd + indent + " " + withGid("<tile/>", gids.next()));
        }
        out.write(lineEnd + indent);
    }

    private static String withGid(String tag, int gid) {
        return gid == 0 ? StartTag.without(tag, GID) : StartTag.with(tag, GID, Integer.toUnsignedString(gid), Set.of());
    }
}
