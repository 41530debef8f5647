package org.tilewright.rules.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Rule;
import org.tilewright.model.TilePoint;

/** Spells a pattern as rows of words: {@code .} for any cell, {@code 1} or {@code 1|2} for values, and {@code !} for not. */
final class PatternText {
    private static final String ANY = ".";
    private static final Pattern CONDITION = Pattern.compile("(!?)(\\d{1,9}(\\|\\d{1,9})*)");

    private PatternText() {}

    /** The smallest square, with its columns lined up. */
    static List<String> rowsOf(Rule.Shape shape) {
        int radius = shape.radius();
        int width = shape.conditions().values().stream()
                .mapToInt(condition -> wordOf(condition).length())
                .max()
                .orElse(1);
        return IntStream.rangeClosed(-radius, radius)
                .mapToObj(y -> IntStream.rangeClosed(-radius, radius)
                        .mapToObj(x -> Optional.ofNullable(shape.conditions().get(new TilePoint(x, y)))
                                .map(PatternText::wordOf)
                                .orElse(ANY))
                        .map(word -> " ".repeat(width - word.length()) + word)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    static Map<TilePoint, Rule.Condition> read(Json pattern) throws ProblemException {
        List<Json> rows = pattern.required().items();
        int radius = rows.size() / 2;
        if (rows.size() % 2 == 0 || radius > Rule.RADIUS) {
            throw pattern.error("A pattern has 1, 3, 5 or 7 rows, not " + rows.size());
        }
        Map<TilePoint, Rule.Condition> conditions = new HashMap<>();
        for (int y = 0; y < rows.size(); y++) {
            String[] words = rows.get(y).string("").strip().split("\\s+", -1);
            if (words.length != rows.size()) {
                throw rows.get(y)
                        .error("A pattern is square, so this row needs " + rows.size() + " words, not " + words.length);
            }
            for (int x = 0; x < words.length; x++) {
                Matcher word = CONDITION.matcher(words[x]);
                if (word.matches()) {
                    conditions.put(
                            new TilePoint(x - radius, y - radius),
                            new Rule.Condition(
                                    Stream.of(word.group(2).split("\\|", -1))
                                            .map(Integer::valueOf)
                                            .collect(Collectors.toSet()),
                                    !word.group(1).isEmpty()));
                } else if (!words[x].equals(ANY)) {
                    throw rows.get(y)
                            .error(
                                    "\"" + words[x]
                                            + "\" is no condition. Write . for any cell, 1 or 1|2 for values, 0 for the empty cell, and ! before them for not");
                }
            }
        }
        return conditions;
    }

    private static String wordOf(Rule.Condition condition) {
        return condition.values().stream()
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining("|", condition.negated() ? "!" : "", ""));
    }
}
