package org.tilewright.overlays.internal;

import java.time.Duration;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.overlays.internal.frames.FrameLog;
import org.tilewright.registry.Insets;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.Throttle;

/** Lists what a frame rebuilt and why, and replays a frozen frame draw by draw. */
@Component(service = Overlay.class)
public final class InspectorOverlay implements Overlay {
    private static final Duration INTERVAL = Duration.ofMillis(200);

    @Override
    public String id() {
        return "org.tilewright.inspector";
    }

    @Override
    public String name() {
        return "Inspector";
    }

    @Override
    public int order() {
        return 800;
    }

    @Override
    public boolean isShownAtFirst() {
        return false;
    }

    @Override
    public Instance create(MapStage stage) {
        Inspection inspection = new Inspection(stage.frames());
        Node view = new Node();
        view.setLayout(LineLayout.COLUMN.padded(Insets.all(Look.GAP)).aligned(1, 0));
        FrameReplay replay = view.add(new FrameReplay(inspection));
        InspectorPanel panel = view.add(new InspectorPanel(inspection));
        Subscription shown = inspection.onChange(unused -> {
            replay.follow();
            panel.follow();
        });
        Throttle<FrameLog> updates = new Throttle<>(stage.registry(), view, INTERVAL, log -> inspection.follow());
        inspection.follow();
        return new Instance(Place.FRONT, view, List.of(shown, stage.frames().watch(view, true, updates::set)));
    }
}
