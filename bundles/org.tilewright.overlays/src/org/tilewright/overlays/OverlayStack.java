package org.tilewright.overlays;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Subscription;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.UiElement;

/** Keeps the graphics on one canvas in step with the overlays that are shown. */
final class OverlayStack implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(OverlayStack.class.getName());

    private final MapStage stage;
    private final UiCanvas canvas;
    private final Overlays overlays;
    private final Map<Overlay, Overlay.Instance> instances = new IdentityHashMap<>();
    private final Subscription changes;
    private volatile boolean stale = true;

    OverlayStack(MapStage stage, UiCanvas canvas, Overlays overlays) {
        this.stage = stage;
        this.canvas = canvas;
        this.overlays = overlays;
        UiElement wakeUp = phase -> {};
        changes = overlays.onChange(unused -> {
            stale = true;
            canvas.registry().registerGraphic(wakeUp);
        });
    }

    /** Call it before each update. */
    void refresh() {
        if (stale) {
            stale = false;
            show(overlays.all().stream()
                    .filter(overlay -> overlays.isShown(overlay.id()))
                    .toList());
        }
    }

    @Override
    public void close() {
        changes.close();
        show(List.of());
    }

    private void show(List<Overlay> wanted) {
        for (Overlay overlay : List.copyOf(instances.keySet())) {
            if (!wanted.contains(overlay)) {
                Overlay.Instance instance = instances.remove(overlay);
                instance.subscriptions().forEach(Subscription::close);
                canvas.remove(instance.graphic());
            }
        }
        wanted.stream().filter(overlay -> !instances.containsKey(overlay)).forEach(this::add);
    }

    private void add(Overlay overlay) {
        try {
            Overlay.Instance instance = overlay.create(stage);
            instances.put(overlay, instance);
            canvas.add(instance.graphic(), overlay.order());
        } catch (RuntimeException failure) {
            LOG.log(System.Logger.Level.ERROR, "Overlay " + overlay.id() + " failed", failure);
        }
    }
}
