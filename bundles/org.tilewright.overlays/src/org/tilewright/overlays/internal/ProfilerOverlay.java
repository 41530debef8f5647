package org.tilewright.overlays.internal;

import java.time.Duration;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.overlays.internal.frames.FrameLog;
import org.tilewright.registry.Throttle;

/** A graph of the latest frames' time by phase, with the last frame's figures. */
@Component(service = Overlay.class)
public final class ProfilerOverlay implements Overlay {
    private static final Duration INTERVAL = Duration.ofMillis(200);

    @Override
    public String id() {
        return "org.tilewright.profiler";
    }

    @Override
    public String name() {
        return "Profiler";
    }

    @Override
    public int order() {
        return 700;
    }

    @Override
    public boolean isShownAtFirst() {
        return false;
    }

    @Override
    public Instance create(MapStage stage) {
        ProfilerPanel panel = new ProfilerPanel(stage::rendererInUse);
        Throttle<FrameLog> updates =
                new Throttle<>(stage.registry(), panel.node(), INTERVAL, log -> panel.show(log.latest()));
        return new Instance(
                Place.TOP_LEFT, panel.node(), List.of(stage.frames().watch(panel.node(), false, updates::set)));
    }
}
