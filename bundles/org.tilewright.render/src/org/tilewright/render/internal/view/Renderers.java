package org.tilewright.render.internal.view;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.RenderPass;

/** The installed renderers and render passes. An OSGi service; elsewhere, construct it. Any thread. */
@Component(service = Renderers.class)
public final class Renderers {
    private final List<MapRenderer> renderers = new CopyOnWriteArrayList<>();
    private final List<RenderPass> passes = new CopyOnWriteArrayList<>();
    private final Listeners<Renderers> listeners = new Listeners<>();
    private volatile String preferred = "";

    @Reference(cardinality = ReferenceCardinality.AT_LEAST_ONE, policy = ReferencePolicy.DYNAMIC)
    public void addRenderer(MapRenderer renderer) {
        renderers.add(renderer);
        listeners.fire(this);
    }

    public void removeRenderer(MapRenderer renderer) {
        renderers.remove(renderer);
        listeners.fire(this);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addPass(RenderPass pass) {
        passes.add(pass);
        listeners.fire(this);
    }

    public void removePass(RenderPass pass) {
        passes.remove(pass);
        listeners.fire(this);
    }

    /** By name. */
    public List<MapRenderer> all() {
        return renderers.stream()
                .sorted(Comparator.comparing(MapRenderer::name))
                .toList();
    }

    /** Those that can draw on the device, the one to use first. */
    public List<MapRenderer> suitedTo(Device device) {
        return renderers.stream()
                .filter(renderer -> renderer.fitnessFor(device) > 0)
                .sorted(Comparator.comparing(
                                (MapRenderer renderer) -> !renderer.id().equals(preferred))
                        .thenComparing(renderer -> -renderer.fitnessFor(device)))
                .toList();
    }

    /** The id of the renderer that is used wherever it can be, or "" for none. */
    public String preferred() {
        return preferred;
    }

    public void prefer(String id) {
        if (!preferred.equals(id)) {
            preferred = id;
            listeners.fire(this);
        }
    }

    /** The listener hears on any thread. */
    public Subscription onChange(Consumer<Renderers> listener) {
        return listeners.add(listener);
    }

    List<RenderPass> passes() {
        return List.copyOf(passes);
    }
}
