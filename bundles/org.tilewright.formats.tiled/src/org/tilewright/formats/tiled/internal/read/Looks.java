package org.tilewright.formats.tiled.internal.read;

import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.tree.Field;

/** Reads values that only affect how things look. A bad one is a warning, and the file still opens. */
record Looks(Consumer<Problem> warnings) {
    int colour(Field field, int fallback) {
        return orWarn(() -> field.colour(fallback), fallback);
    }

    int integer(Field field, int fallback) {
        return orWarn(() -> field.integer(fallback), fallback);
    }

    double number(Field field, double fallback) {
        return orWarn(() -> field.number(fallback), fallback);
    }

    double opacity(Field field) {
        return Math.max(0, Math.min(number(field, 1), 1));
    }

    boolean flag(Field field, boolean fallback) {
        return orWarn(() -> field.flag(fallback), fallback);
    }

    boolean is(Field field, String word, String usual) {
        return orWarn(() -> field.is(word, usual), false);
    }

    <E extends Enum<E>> E choice(Field field, E fallback) {
        return orWarn(() -> field.choice(fallback), fallback);
    }

    private <T> T orWarn(Value<T> value, T fallback) {
        try {
            return value.read();
        } catch (ProblemException bad) {
            warnings.accept(bad.problem());
            return fallback;
        }
    }

    private interface Value<T> {
        T read() throws ProblemException;
    }
}
