package org.tilewright.model.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks a service as it arrives, so that one which cannot describe itself is refused before it can break a menu. */
public final class Contributions {
    private Contributions() {}

    public static void requireAnswers(Object contribution, @Nullable Object... answers) {
        if (Arrays.asList(answers).contains(null)) {
            throw new IllegalArgumentException(
                    contribution.getClass().getName() + " gives null for its id, name, icon or the like");
        }
    }
}
