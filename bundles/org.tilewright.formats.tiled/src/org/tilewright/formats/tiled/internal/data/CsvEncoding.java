package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.formats.tiled.internal.xml.XmlText;

/** Decimal gids between commas. An edit changes just the numbers of its cells. */
public record CsvEncoding() implements DataEncoding {
    private static final String UNEDITABLE = "The CSV data has markup inside a number, so it cannot be edited";
    private static final Pattern WHITE_SPACE_REFERENCE = Pattern.compile("&#(0*(9|10|13|32)|x0*([9aAdD]|20));");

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
        for (boolean first = true; after.hasNext(); first = false) {
            copyToNumber(original, first, out);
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
        if (copySeparator(original, out) > 1 || original.peek() >= 0) {
            throw new IOException(UNEDITABLE);
        }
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

    private static void copyToNumber(TextCursor original, boolean first, Writer out) throws IOException {
        if (copySeparator(original, out) != (first ? 0 : 1) || original.peek() < 0) {
            throw new IOException(UNEDITABLE);
        }
    }

    /** Copies up to the next digit or the end, and returns the number of commas on the way. */
    private static int copySeparator(TextCursor original, Writer out) throws IOException {
        int commas = 0;
        for (int next = original.peek(); next >= 0 && !isDigit(next); next = original.peek()) {
            if (next == '&') {
                StringBuilder reference = new StringBuilder();
                original.copyThrough(";", reference);
                if (!WHITE_SPACE_REFERENCE.matcher(reference).matches()) {
                    throw new IOException(UNEDITABLE);
                }
                out.append(reference);
            } else if (!Markup.copyAside(original, out)) {
                commas += next == ',' ? 1 : 0;
                out.write(original.take());
            }
        }
        return commas;
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
