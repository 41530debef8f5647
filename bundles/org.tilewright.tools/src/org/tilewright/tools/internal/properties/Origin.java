package org.tilewright.tools.internal.properties;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a row's value comes from.
 *
 * @param source as in "class Door"; for an override, that of the value which a reset brings back
 */
public record Origin(Kind kind, String source) {
    static final Origin OWN = new Origin(Kind.OWN, "");

    /** Of one thing. {@code source} is empty if it inherits no such value. */
    static Origin of(boolean isSet, Optional<String> source) {
        return source.map(name -> new Origin(isSet ? Kind.OVERRIDE : Kind.INHERITED, name))
                .orElse(OWN);
    }

    /** Of several things. It is inherited if all inherit it, and an override if any overrides it. */
    static Origin ofAll(Stream<Origin> origins) {
        return origins.reduce(Origin::and).orElse(OWN);
    }

    String sentence() {
        return switch (kind) {
            case OWN -> "";
            case INHERITED -> "Inherited from " + source;
            case OVERRIDE -> "Overrides " + source;
        };
    }

    private Origin and(Origin other) {
        if (kind == other.kind) {
            return source.equals(other.source) ? this : new Origin(kind, "several sources");
        }
        return kind.compareTo(other.kind) > 0 ? this : other;
    }

    /** Among several things, a later kind wins. */
    public enum Kind {
        INHERITED,
        OWN,
        OVERRIDE
    }
}
