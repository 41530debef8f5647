package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tilewright.formats.internal.XmlCharacters;

/** Users' text, on its way into a file or a row. */
public final class Texts {
    private static final int MOST_SHOWN = 200;

    private Texts() {}

    /** Returns the text if every format can hold it. A map may be saved or exported in any of them. */
    static String storable(String typed) {
        typed.codePoints()
                .filter(point -> !XmlCharacters.allows(point))
                .findFirst()
                .ifPresent(point -> {
                    throw new IllegalArgumentException(
                            "Tiled's XML files cannot hold the character U+%04X. Take it out".formatted(point));
                });
        return typed;
    }

    /** Returns the name if it is usable and {@code isTaken} does not know it. */
    public static String freeName(String name, Predicate<String> isTaken) {
        if (storable(name).isBlank()) {
            throw new IllegalArgumentException("Type a name");
        }
        if (isTaken.test(name)) {
            throw new IllegalArgumentException("The name \"" + name + "\" is taken");
        }
        return name;
    }

    static String inOneLine(String text) {
        return (text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "…" : text).replaceAll("\\R", " ↵ ");
    }

    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The stem with the lowest number that gives a free name. */
    public static String numbered(String stem, List<String> taken) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
