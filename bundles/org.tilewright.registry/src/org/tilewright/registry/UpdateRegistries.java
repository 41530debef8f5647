package org.tilewright.registry;

import org.osgi.service.component.annotations.Component;

/** Makes one registry for each canvas. An OSGi service; elsewhere, construct it. */
@Component(service = UpdateRegistries.class)
public final class UpdateRegistries {
    public UpdateRegistry create(FrameScheduler scheduler) {
        return new UpdateRegistry(scheduler);
    }
}
