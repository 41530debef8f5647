package org.tilewright.registry.internal;

import org.osgi.service.component.annotations.Component;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.UiClock;
import org.tilewright.registry.UpdateRegistry;

/** Makes one registry for each canvas. An OSGi service; elsewhere, construct it. */
@Component(service = UpdateRegistries.class)
public final class UpdateRegistries {
    private final UiClock clock;

    public UpdateRegistries() {
        this(UiClock.SYSTEM);
    }

    public UpdateRegistries(UiClock clock) {
        this.clock = clock;
    }

    public UpdateRegistry create(FrameScheduler scheduler) {
        return new UpdateRegistry(scheduler, clock);
    }
}
