package org.tilewright.overlays;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.registry.UiClock;

/** The notices of one canvas. Any thread. */
public final class Notices {
    /** A job that is over sooner would only flash. */
    private static final Duration JOB_DELAY = Duration.ofMillis(250);

    private static final Duration MESSAGE_LIFE = Duration.ofSeconds(8);

    private final UiClock clock;

    /** Each posting has an identity, so that the timer of an earlier one does nothing. */
    private final Map<Notice, Object> posted = new HashMap<>();

    private final Set<Notice> shown = new LinkedHashSet<>();
    private final Listeners<Notices> listeners = new Listeners<>();

    Notices(UiClock clock) {
        this.clock = clock;
    }

    /** A job's notice shows until it is withdrawn, and a message for a few seconds. One that is up is not repeated. */
    public void post(Notice notice) {
        Object posting = new Object();
        synchronized (this) {
            if (posted.putIfAbsent(notice, posting) != null) {
                return;
            }
        }
        if (notice.progress() != null) {
            clock.after(JOB_DELAY, () -> show(notice, posting));
        } else {
            show(notice, posting);
            clock.after(MESSAGE_LIFE, () -> {
                if (isCurrent(notice, posting)) {
                    withdraw(notice);
                }
            });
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

    /** Oldest first. Not API. */
    public synchronized List<Notice> shown() {
        return List.copyOf(shown);
    }

    /** The listener hears on any thread. Not API. */
    public Subscription onChange(Consumer<Notices> listener) {
        return listeners.add(listener);
    }

    private synchronized boolean isCurrent(Notice notice, Object posting) {
        return posting.equals(posted.get(notice));
    }

    private void show(Notice notice, Object posting) {
        boolean changed;
        synchronized (this) {
            changed = isCurrent(notice, posting) && shown.add(notice);
        }
        if (changed) {
            listeners.fire(this);
        }
    }
}
