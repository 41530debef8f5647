package org.tilewright.overlays.internal.stage;

import java.time.Duration;
import org.tilewright.registry.UpdateRegistry;
import org.tilewright.render.internal.Timing;

/** Keeps the time of one canvas's animations, and asks for a frame when one of them is due. On the canvas's thread. */
public final class Animator {
    private static final long NANOS_IN_A_MILLI = 1_000_000;

    private final UpdateRegistry registry;
    private final long startNanos;
    /** The earliest time for which a frame will be asked. */
    private long awaited = Timing.NEVER;

    public Animator(UpdateRegistry registry) {
        this.registry = registry;
        startNanos = registry.clock().nanos();
    }

    public long millis() {
        return (registry.clock().nanos() - startNanos) / NANOS_IN_A_MILLI;
    }

    /** After a frame that showed the time {@code shown}. */
    public void wakeAt(long due, long shown) {
        awaited = awaited <= shown ? Timing.NEVER : awaited;
        if (due < awaited) {
            awaited = due;
            registry.clock().after(Duration.ofMillis(Math.max(0, due - millis())), registry::requestFrame);
        }
    }
}
