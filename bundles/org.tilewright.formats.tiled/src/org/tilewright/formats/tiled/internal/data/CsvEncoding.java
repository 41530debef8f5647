package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.Writer;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.formats.tiled.internal.xml.XmlText;

/** Decimal gids between commas. An edit changes just the numbers of its cells. */
public record CsvEncoding() implements DataEncoding {
    @Override
    public GidSource open(XmlInput in) {
        XmlText text = in.text();
        return new GidSource() {
            @Override
            public int read(int[] row) throws ProblemException {
                int count = 0;
                while (count < row.length && text.skipSpace() >= 0) {
                    row[count++] = readValue(text);
                }
                return count;
            }

            @Override
            public ProblemException error(String cause) {
                return text.error(cause);
            }
        };
    }

    @Override
    public void rewrite(TextCursor original, GidRows before, GidRows after, Writer out) throws IOException {
        while (after.hasNext()) {
            copyToDigit(original, out);
            int gid = after.next();
            boolean changed = gid != before.next();
            if (changed) {
                out.write(Integer.toUnsignedString(gid));
            }
            while (isDigit(original.peek())) {
                char digit = original.take();
                if (!changed) {
                    out.write(digit);
                }
            }
        }
        original.copyRest(out);
    }

    @Override
    public void write(GidRows gids, int depth, String lineEnd, Writer out) throws IOException {
        for (long i = 0; gids.hasNext(); i++) {
            out.write(i == 0 ? "" : ",");
            out.write(i % gids.area().width() == 0 ? lineEnd : "");
            out.write(Integer.toUnsignedString(gids.next()));
        }
        out.write(lineEnd);
    }

    private static int readValue(XmlText text) throws ProblemException {
        if (!isDigit(text.peek())) {
            throw text.error("Expected a tile number in the CSV data, but found \"" + (char) text.peek() + "\"");
        }
        long value = 0;
        while (isDigit(text.peek())) {
            value = value * 10 + text.take() - '0';
            if (value > 0xFFFF_FFFFL) {
                throw text.error("A tile number in the CSV data is larger than 4294967295");
            }
        }
        if (text.skipSpace() == ',') {
            text.take();
        } else if (text.peek() >= 0) {
            throw text.error("Expected a comma in the CSV data, but found \"" + (char) text.peek() + "\"");
        }
        return (int) value;
    }

    private static void copyToDigit(TextCursor original, Writer out) throws IOException {
        for (int next = original.peek(); !isDigit(next); next = original.peek()) {
            if (next < 0) {
                throw new IOException("The CSV data spells its numbers in a way that cannot be edited");
            } else if (next == '&') {
                original.copyThrough(";", out);
            } else if (!Markup.copyAside(original, out)) {
                out.write(original.take());
            }
        }
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
