package org.tilewright.testing;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.tilewright.registry.UiClock;

/** A clock that moves when the test says so. */
public final class ManualClock implements UiClock {
    private final PriorityQueue<Alarm> alarms = new PriorityQueue<>(Comparator.comparingLong(Alarm::nanos));
    private long now;

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public void after(Duration delay, Runnable task) {
        alarms.add(new Alarm(now + delay.toNanos(), task));
    }

    public void advance(long millis) {
        now += Duration.ofMillis(millis).toNanos();
        while (!alarms.isEmpty() && alarms.element().nanos <= now) {
            alarms.remove().task.run();
        }
    }

    public boolean hasAlarms() {
        return !alarms.isEmpty();
    }

    private record Alarm(long nanos, Runnable task) {}
}
