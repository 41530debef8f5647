package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.tilewright.formats.tiled.internal.text.Markup;
import org.tilewright.formats.tiled.internal.text.TextCursor;

/** Writes decimal gids between commas. An edit changes just the numbers of its cells. */
public final class CsvText {
    private static final String UNEDITABLE = "The CSV data has markup inside a number, so it cannot be edited";
    private static final Pattern WHITE_SPACE_REFERENCE = Pattern.compile("&#(0*(9|10|13|32)|x0*([9aAdD]|20));");

    private CsvText() {}

    /** Puts {@code comma} between numbers, but {@code wrap} after every {@code perLine} of them. */
    public static void write(Block block, String comma, String wrap, int perLine, Writer out) throws IOException {
        StringBuilder line = new StringBuilder();
        int onLine = 0;
        for (GidRows gids = block.rows(); gids.hasNext(); ) {
            line.append(Integer.toUnsignedLong(gids.next()));
            if (++onLine == perLine || !gids.hasNext()) {
                out.append(line).append(gids.hasNext() ? wrap : "");
                line.setLength(0);
                onLine = 0;
            } else {
                line.append(comma);
            }
        }
    }

    /** Rewrites text that holds all of {@code before} to hold {@code after}. */
    public static void rewrite(TextCursor original, Block before, Block after, Writer out) throws IOException {
        GidRows oldGids = before.rows();
        GidRows newGids = after.rows();
        for (boolean first = true; newGids.hasNext(); first = false) {
            if (copySeparator(original, out) != (first ? 0 : 1) || original.peek() < 0) {
                throw new IOException(UNEDITABLE);
            }
            int gid = newGids.next();
            boolean changed = gid != oldGids.next();
            if (changed) {
                out.write(Integer.toUnsignedString(gid));
            }
            while (CsvGids.isDigit(original.peek()) || original.peek() == '.') {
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

    /** Copies up to the next digit or the end, and returns the number of commas on the way. */
    private static int copySeparator(TextCursor original, Writer out) throws IOException {
        int commas = 0;
        for (int next = original.peek(); next >= 0 && !CsvGids.isDigit(next); next = original.peek()) {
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
}
