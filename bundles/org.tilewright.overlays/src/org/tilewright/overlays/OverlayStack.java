package org.tilewright.overlays;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.model.Subscription;
import org.tilewright.registry.Phase;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.UiElement;

/** Keeps the graphics on one canvas in step with the overlays that are shown. */
final class OverlayStack implements UiElement, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(OverlayStack.class.getName());

    private final MapStage stage;
    private final UiCanvas canvas;
    private final Overlays overlays;
    private final Map<Overlay, Overlay.Instance> instances = new HashMap<>();
    private final Subscription changes;

    OverlayStack(MapStage stage, UiCanvas canvas, Overlays overlays) {
        this.stage = stage;
        this.canvas = canvas;
        this.overlays = overlays;
        changes = overlays.onChange(unused -> canvas.registry().registerLayout(this));
        canvas.registry().registerLayout(this);
    }

    @Override
    public void rebuild(Phase phase) {
        if (phase == Phase.PRELAYOUT) {
            show(overlays.all().stream()
                    .filter(overlay -> overlays.isShown(overlay.id()))
                    .toList());
        }
    }

    @Override
    public void close() {
        changes.close();
        canvas.registry().unregister(this);
        show(List.of());
    }

    private void show(List<Overlay> wanted) {
        for (Overlay overlay : List.copyOf(instances.keySet())) {
            if (!wanted.contains(overlay)) {
                Overlay.Instance instance = Objects.requireNonNull(instances.remove(overlay));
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
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            LOG.log(System.Logger.Level.ERROR, "Overlay " + overlay.id() + " failed", failure);
        }
    }
}
