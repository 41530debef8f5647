package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.xml.XmlInput;

/** Four bytes a gid, little-endian, perhaps compressed, in base64. An edit replaces the whole payload. */
public record Base64Encoding(Compression compression, int level) implements DataEncoding {
    @Override
    public GidSource open(XmlInput in) {
        return new Base64Gids(in.text(), compression);
    }

    @Override
    public void rewrite(TextCursor original, GidRows before, GidRows after, Writer out) throws IOException {
        // White space around the payload and around comments stays; that between the payload's lines goes with it.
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
            if (!Markup.copyAside(original, out)) {
                original.take();
                if (!written) {
                    writePayload(after, out);
                    written = true;
                }
            }
        }
        out.append(space);
    }

    @Override
    public void write(GidRows gids, int depth, String lineEnd, Writer out) throws IOException {
        out.write(lineEnd + "   ");
        writePayload(gids, out);
        out.write(lineEnd + "  ");
    }

    private void writePayload(GidRows gids, Writer out) throws IOException {
        OutputStream ascii = new OutputStream() {
            @Override
            public void write(int character) throws IOException {
                out.write(character);
            }

            @Override
            public void write(byte[] characters, int offset, int length) throws IOException {
                out.write(new String(characters, offset, length, StandardCharsets.US_ASCII));
            }
        };
        ByteBuffer row =
                ByteBuffer.allocate(gids.area().width() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream bytes = compression.compress(Base64.getEncoder().wrap(ascii), level)) {
            while (gids.hasNext()) {
                row.clear();
                while (row.hasRemaining()) {
                    row.putInt(gids.next());
                }
                bytes.write(row.array());
            }
        }
    }
}
