package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;

/** Reads text forwards, up to a limit that is moved from span to span. */
public final class TextCursor {
    private final Reader in;
    private final char[] buffer;
    private int next;
    private int filled;
    private long limit;
    private long left;

    /** {@code start} is the place of the first character. */
    TextCursor(Reader in, long start, int bufferSize) {
        this.in = in;
        limit = start;
        buffer = new char[bufferSize];
    }

    /** The next character, or -1 at the limit. */
    public int peek() throws IOException {
        return ready(1) ? buffer[next] : -1;
    }

    /** Consumes the character that {@link #peek} returned. */
    public char take() {
        left--;
        return buffer[next++];
    }

    public boolean startsWith(String text) throws IOException {
        if (!ready(text.length())) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (buffer[next + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Copies up to and including the next {@code end}. */
    public void copyThrough(String end, Appendable out) throws IOException {
        while (!startsWith(end) && peek() >= 0) {
            out.append(take());
        }
        for (int i = 0; i < end.length() && peek() >= 0; i++) {
            out.append(take());
        }
    }

    /** In ASCII text, drops characters up to the next that is white space or one of {@code stops}. */
    public void skipWord(char... stops) throws IOException {
        boolean[] ends = new boolean[0x80];
        Arrays.fill(ends, 0, ' ' + 1, true);
        for (char stop : stops) {
            ends[stop] = true;
        }
        for (int count = -1; count != 0 && ready(1); ) {
            int most = (int) Math.min(filled - next, left);
            count = 0;
            while (count < most && !ends[buffer[next + count] & 0x7F]) {
                count++;
            }
            next += count;
            left -= count;
        }
    }

    public void copyRest(Writer out) throws IOException {
        while (ready(1)) {
            int count = (int) Math.min(filled - next, left);
            out.write(buffer, next, count);
            next += count;
            left -= count;
        }
    }

    /** Consumes as much as is at hand and fits, and returns how much that is: 0 only at the limit. */
    public int read(char[] target) throws IOException {
        int count = ready(1) ? (int) Math.min(Math.min(filled - next, target.length), left) : 0;
        System.arraycopy(buffer, next, target, 0, count);
        next += count;
        left -= count;
        return count;
    }

    public String readRest() throws IOException {
        StringWriter text = new StringWriter();
        copyRest(text);
        return text.toString();
    }

    /** Drops what is before {@code span}, and sets the limit at its end. */
    public void moveTo(Span span) throws IOException {
        limitTo(span.start());
        copyRest(Writer.nullWriter());
        limitTo(span.end());
    }

    void limitTo(long place) {
        if (place < limit - left) {
            throw new IllegalArgumentException("The text is past " + place + " already");
        }
        left += place - limit;
        limit = place;
    }

    private boolean ready(int count) throws IOException {
        if (left < count) {
            return false;
        }
        while (filled - next < count) {
            System.arraycopy(buffer, next, buffer, 0, filled - next);
            filled -= next;
            next = 0;
            int read = in.read(buffer, filled, buffer.length - filled);
            if (read < 0) {
                return false;
            }
            filled += read;
        }
        return true;
    }
}
