package org.tilewright.formats.ldtk.internal;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out names that differ in more than case or the spelling of accents, by numbering repeats from 2. */
final class UniqueNames {
    private final String separator;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    UniqueNames(String separator) {
        this.separator = separator;
    }

    void reserve(String name) {
        taken.add(fold(name));
    }

    String next(String stem, String ending) {
        String name = stem + ending;
        while (!taken.add(fold(name))) {
            name = stem + separator + (lastNumbers.merge(fold(stem + ending), 1, Integer::sum) + 1) + ending;
        }
        return name;
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
