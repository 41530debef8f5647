package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import org.tilewright.formats.ProblemException;

/** Reads decimal gids between commas, as CSV data and JSON's lists have them. */
record CsvGids(DataText text) implements GidSource {
    @Override
    public int read(int[] target, int offset, int count) throws IOException {
        int found = 0;
        while (found < count && text.skipSpace() >= 0) {
            target[offset + found++] = readValue();
        }
        return found;
    }

    @Override
    public ProblemException error(String cause) {
        return text.error(cause);
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private int readValue() throws IOException {
        if (!isDigit(text.peek())) {
            throw unexpected("a tile number");
        }
        long value = 0;
        while (isDigit(text.peek())) {
            value = value * 10 + text.take() - '0';
            if (value > 0xFFFF_FFFFL) {
                throw text.error("A tile number in the CSV data is larger than 4294967295");
            }
        }
        // Some JSON libraries write every number as 1.0 is.
        if (text.peek() == '.') {
            do {
                text.take();
            } while (text.peek() == '0');
        }
        if (text.skipSpace() == ',') {
            text.take();
        } else if (text.peek() >= 0) {
            throw unexpected("a comma");
        }
        return (int) value;
    }

    private ProblemException unexpected(String expected) throws IOException {
        String found = String.valueOf((char) text.peek());
        return text.error("Expected " + expected + " in the CSV data, but found \"" + found + "\"");
    }
}
