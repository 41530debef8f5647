package org.tilewright.model.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds things by a few letters of their names. Case does not matter. */
public final class NameSearch {
    private NameSearch() {}

    /**
     * Those whose names hold every word of the query, in any order, or have its letters as initials. Names that start with
     * the query come first, then those with words that do; a short name comes before a long one.
     */
    public static <T> List<T> find(String query, List<T> among, Function<T, String> nameOf) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        if (wanted.isEmpty()) {
            return among;
        }
        Function<T, Match> match = each -> matchOf(wanted, nameOf.apply(each).toLowerCase(Locale.ROOT));
        return among.stream()
                .filter(each -> match.apply(each) != Match.NONE)
                .sorted(Comparator.comparing(match)
                        .thenComparingInt(each -> nameOf.apply(each).length()))
                .toList();
    }

    private static Match matchOf(String query, String name) {
        List<String> parts = List.of(query.split("\\s+", -1));
        List<String> words = Stream.of(name.split("[^\\p{L}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        if (name.startsWith(query)) {
            return Match.START;
        }
        if (parts.stream().allMatch(part -> words.stream().anyMatch(word -> word.startsWith(part)))) {
            return Match.WORDS;
        }
        if (parts.stream().allMatch(name::contains)) {
            return Match.INSIDE;
        }
        return words.stream()
                        .map(word -> word.substring(0, 1))
                        .collect(Collectors.joining())
                        .startsWith(query)
                ? Match.INITIALS
                : Match.NONE;
    }

    /** The best first. */
    private enum Match {
        START,
        WORDS,
        INSIDE,
        INITIALS,
        NONE
    }
}
