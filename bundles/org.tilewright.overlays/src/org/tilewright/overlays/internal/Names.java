package org.tilewright.overlays.internal;

import java.text.BreakIterator;
import java.util.Locale;

/** Makes the names in a map fit to share a line with other text. */
final class Names {
    private static final int MOST_CHARACTERS = 28;

    private Names() {}

    /** On one line. A long name loses its middle, since names that are alike tend to differ at the end. */
    static String brief(String name) {
        String line = name.replaceAll("[\\s\\v]+", " ").strip();
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(line);
        int headEnd = characters.next(MOST_CHARACTERS / 2);
        characters.last();
        int tailStart = characters.next(-MOST_CHARACTERS / 2);
        return headEnd == BreakIterator.DONE || tailStart <= headEnd
                ? line
                : line.substring(0, headEnd) + "…" + line.substring(tailStart);
    }
}
