package org.tilewright.examples.extension;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Subscription;

/** The time of day that all maps are shown at: a service of the extension's own. It starts at noon. */
@Component(service = Daylight.class)
public final class Daylight {
    private static final int NIGHT = 0x0A1440;
    private static final int DARKEST_ALPHA = 0xB0;

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile double time = 0.5;

    /** The straight ARGB colour to lay over a map. It is clear from 8:00 to 16:00. */
    static int shadeAt(double time) {
        double darkness = Math.max(0, Math.min(1, Math.abs(time - 0.5) * 6 - 1));
        return (int) (DARKEST_ALPHA * darkness) << 24 | NIGHT;
    }

    /** From 0 at midnight to 1 at the next. */
    double time() {
        return time;
    }

    void setTime(double next) {
        time = next;
        listeners.forEach(Runnable::run);
    }

    Subscription onChange(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
