package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.nio.file.Path;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** The text of layer data, read piece by piece so that it never has to fit in memory. */
public abstract class DataText {
    private final Path file;
    private char[] piece = new char[0];
    private int start;
    private int next;
    private int end;
    private int startLine;
    private boolean ended;

    protected DataText(Path file) {
        this.file = file;
    }

    /** Calls {@link #setPiece}, and returns false if that piece is the last. */
    protected abstract boolean advance() throws IOException;

    protected final void setPiece(char[] characters, int offset, int length, int line) {
        piece = characters;
        start = offset;
        next = offset;
        end = offset + length;
        startLine = line;
    }

    /** The next character, or -1 at the end. */
    final int peek() throws IOException {
        return next < end || nextPiece() ? piece[next] : -1;
    }

    /** Consumes the character that {@link #peek} returned. */
    final char take() {
        return piece[next++];
    }

    /** Consumes white space, then peeks. */
    final int skipSpace() throws IOException {
        int character = peek();
        while (character >= 0 && character <= ' ') {
            next++;
            character = peek();
        }
        return character;
    }

    /** Takes characters other than white space. Returns how many, which is fewer than fit only at the end. */
    final int readAscii(byte[] target) throws IOException {
        int count = 0;
        while (count < target.length && peek() >= 0) {
            char[] characters = piece;
            int stop = Math.min(end, next + target.length - count);
            for (int i = next; i < stop; i++) {
                char character = characters[i];
                if (character > ' ') {
                    target[count++] = (byte) (character < 0x80 ? character : '?');
                }
            }
            next = stop;
        }
        return count;
    }

    /** A problem at the current character. */
    final Problem problem(String cause) {
        int line = startLine;
        for (int i = start; i < next; i++) {
            line += piece[i] == '\n' ? 1 : 0;
        }
        return new Problem(file, line, cause);
    }

    final ProblemException error(String cause) {
        return new ProblemException(file, problem(cause).line(), cause);
    }

    private boolean nextPiece() throws IOException {
        while (next == end && !ended) {
            ended = !advance();
        }
        return next < end;
    }
}
