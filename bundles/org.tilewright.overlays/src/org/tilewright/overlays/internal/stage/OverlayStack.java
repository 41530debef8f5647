package org.tilewright.overlays.internal.stage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Node;
import org.tilewright.registry.Phase;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.UiElement;
import org.tilewright.registry.UpdateQueue;
import org.tilewright.registry.UpdateRegistry;

/** Keeps the nodes on one canvas in step with the overlays that are shown. */
public final class OverlayStack implements UiElement, AutoCloseable {
    private final MapStage stage;
    private final UpdateRegistry registry;
    private final Overlays overlays;
    private final Overlays.Choice choice;
    private final Docks docks;
    private final Map<Overlay, Docked> docked = new HashMap<>();
    private final Subscription changes;

    public OverlayStack(MapStage stage, UiCanvas canvas, Overlays overlays, Overlays.Choice choice) {
        this.choice = choice;
        this.stage = stage;
        this.overlays = overlays;
        registry = canvas.registry();
        docks = new Docks(canvas.root());
        changes = overlays.onChange(unused -> registry.register(UpdateQueue.LAYOUT, this));
        registry.register(UpdateQueue.LAYOUT, this);
    }

    @Override
    public void rebuild(Phase phase) {
        if (phase == Phase.PRELAYOUT) {
            show(overlays.all().stream()
                    .filter(overlay -> choice.shows(overlay.id(), overlays.isShown(overlay.id())))
                    .toList());
        }
    }

    @Override
    public void close() {
        changes.close();
        registry.unregister(this);
        show(List.of());
    }

    @Override
    public String toString() {
        return "The choice of overlays";
    }

    private void show(List<Overlay> wanted) {
        for (Overlay overlay : List.copyOf(docked.keySet())) {
            if (!wanted.contains(overlay)) {
                Docked gone = Objects.requireNonNull(docked.remove(overlay));
                docks.remove(gone.holder);
                gone.subscriptions.forEach(subscription -> registry.runAs(new Named(overlay), subscription::close));
            }
        }
        for (Overlay overlay : wanted) {
            if (!docked.containsKey(overlay)) {
                registry.runAs(new Named(overlay), () -> add(overlay));
            }
        }
    }

    private void add(Overlay overlay) {
        Overlay.Instance instance = overlay.create(stage);
        try {
            Node holder = docks.add(overlay.name(), overlay.order(), instance.place(), instance.node());
            docked.put(overlay, new Docked(holder, instance.subscriptions()));
        } catch (RuntimeException refused) {
            instance.subscriptions().forEach(Subscription::close);
            throw refused;
        }
    }

    private record Docked(Node holder, List<Subscription> subscriptions) {}

    /** Stands for an overlay in reports. */
    private record Named(Overlay overlay) implements UiElement {
        @Override
        public void rebuild(Phase phase) {}

        @Override
        public String toString() {
            return "Overlay " + overlay.name();
        }
    }
}
