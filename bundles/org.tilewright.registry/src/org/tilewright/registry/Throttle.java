package org.tilewright.registry;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands a value that changes fast to its reader at most once in an interval, on the canvas's thread and before layout.
 * The first value comes at once, and the last one always comes.
 */
public final class Throttle<T> implements UiElement {
    private final UpdateRegistry registry;
    private final UiElement owner;
    private final Duration interval;
    private final Consumer<T> reader;
    private @Nullable T waiting;
    private long dueNanos;

    /** Nothing is handed over while {@code owner} is destroyed. */
    public Throttle(UpdateRegistry registry, UiElement owner, Duration interval, Consumer<T> reader) {
        this.registry = registry;
        this.owner = owner;
        this.interval = interval;
        this.reader = reader;
        dueNanos = registry.clock().nanos();
    }

    /** Any thread. */
    public void set(T value) {
        long wait;
        synchronized (this) {
            boolean scheduled = waiting != null;
            waiting = value;
            if (scheduled) {
                return;
            }
            wait = dueNanos - registry.clock().nanos();
        }
        if (wait > 0) {
            registry.clock().after(Duration.ofNanos(wait), this::mark);
        } else {
            mark();
        }
    }

    @Override
    public void rebuild(Phase phase) {
        T value = phase == Phase.PRELAYOUT ? take() : null;
        if (value != null && !owner.isDestroyed()) {
            reader.accept(value);
        }
    }

    @Override
    public UiElement parent() {
        return owner;
    }

    @Override
    public String toString() {
        return "Throttle of " + owner;
    }

    private void mark() {
        registry.register(UpdateQueue.LAYOUT, this);
    }

    private synchronized @Nullable T take() {
        T value = waiting;
        waiting = null;
        dueNanos = registry.clock().nanos() + interval.toNanos();
        return value;
    }
}
