package org.tilewright.formats.ldtk.internal;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tilewright.formats.Problem;
import org.tilewright.formats.internal.json.Json;

/** Gathers what cannot be carried over into one warning for each kind, at the place where it first occurs. */
final class Losses {
    private static final int NAMED = 8;

    private final Map<String, Loss> byKind = new LinkedHashMap<>();

    /** {@code subject} names what is affected, or is "" for the whole project. */
    void note(Json where, String kind, String subject) {
        byKind.computeIfAbsent(kind, key -> new Loss(where.problem(kind), new LinkedHashSet<>()))
                .subjects()
                .add(subject);
    }

    void report(Consumer<Problem> warnings) {
        for (Loss loss : byKind.values()) {
            String named = loss.subjects().stream().limit(NAMED).collect(Collectors.joining(", "));
            int others = loss.subjects().size() - NAMED;
            String list = (named.isEmpty() ? "" : ": " + named) + (others > 0 ? " and " + others + " more" : "");
            warnings.accept(new Problem(
                    loss.first().file(), loss.first().line(), loss.first().cause() + list));
        }
    }

    private record Loss(Problem first, Set<String> subjects) {}
}
