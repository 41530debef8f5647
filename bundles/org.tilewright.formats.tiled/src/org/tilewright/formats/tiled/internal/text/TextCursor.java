package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;

/** Reads text forwards, up to a limit that is moved from span to span. */
public final class TextCursor {
    private final Reader in;
    private final char[] buffer = new char[1 << 16];
    private int next;
    private int filled;
    private long left;

    TextCursor(Reader in) {
        this.in = in;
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

    public void copyRest(Writer out) throws IOException {
        while (ready(1)) {
            int count = (int) Math.min(filled - next, left);
            out.write(buffer, next, count);
            next += count;
            left -= count;
        }
    }

    public String readRest() throws IOException {
        StringWriter text = new StringWriter();
        copyRest(text);
        return text.toString();
    }

    void limitTo(long characters) {
        left = characters;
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
