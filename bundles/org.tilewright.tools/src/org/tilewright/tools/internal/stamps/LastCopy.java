package org.tilewright.tools.internal.stamps;

import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** What was copied or cut last, in any map. It is tiles or objects, and never both. Any thread. */
@Component(service = LastCopy.class)
public final class LastCopy {
    private volatile @Nullable Held held;

    /** {@code advice} is for a user who pastes it where it cannot go. */
    public void hold(Object content, String advice) {
        held = new Held(content, advice);
    }

    /** Any other kind, or none, is an {@link IllegalArgumentException} in the user's words. */
    public <T> T as(Class<T> kind) {
        Held last = held;
        if (last == null || !kind.isInstance(last.content)) {
            throw new IllegalArgumentException(last == null ? "Nothing has been copied" : last.advice);
        }
        return kind.cast(last.content);
    }

    private record Held(Object content, String advice) {}
}
