package org.tilewright.overlays;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.model.Listeners;
import org.tilewright.model.Subscription;
import org.tilewright.registry.UiClock;

/** The notices of one canvas. Any thread. */
public final class Notices {
    /** A job that is over sooner would only flash. */
    private static final Duration JOB_DELAY = Duration.ofMillis(250);

    private static final Duration MESSAGE_LIFE = Duration.ofSeconds(8);

    private final UiClock clock;
    private final Set<Notice> posted = new HashSet<>();
    private final Set<Notice> shown = new LinkedHashSet<>();
    private final Listeners<Notices> listeners = new Listeners<>();

    Notices(UiClock clock) {
        this.clock = clock;
    }

    /** A job's notice shows until it is withdrawn, and a message for a few seconds. One that is up is not repeated. */
    public void post(Notice notice) {
        synchronized (this) {
            if (!posted.add(notice)) {
                return;
            }
        }
        if (notice.progress() != null) {
            clock.after(JOB_DELAY, () -> show(notice));
        } else {
            show(notice);
            clock.after(MESSAGE_LIFE, () -> withdraw(notice));
        }
    }

    public void withdraw(Notice notice) {
        boolean changed;
        synchronized (this) {
            posted.remove(notice);
            changed = shown.remove(notice);
        }
        if (changed) {
            listeners.fire(this);
        }
    }

    /** Oldest first. */
    public synchronized List<Notice> shown() {
        return List.copyOf(shown);
    }

    /** The listener hears on any thread. */
    public Subscription onChange(Consumer<Notices> listener) {
        return listeners.add(listener);
    }

    private void show(Notice notice) {
        boolean changed;
        synchronized (this) {
            changed = posted.contains(notice) && shown.add(notice);
        }
        if (changed) {
            listeners.fire(this);
        }
    }
}
