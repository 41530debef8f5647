package org.tilewright.render.internal.view;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;
import org.tilewright.render.internal.Timing;

/** The planes of one scene, each with a painter of one renderer. On the canvas's thread. */
final class PlaneStack {
    private static final System.Logger LOG = System.getLogger(PlaneStack.class.getName());

    final MapRenderer renderer;
    private final List<MapPainter> painters = new CopyOnWriteArrayList<>();
    private final MapRenderer.Host host;
    private List<Plane> planes = List.of();
    /** The camera that a shifting plane was last given for. */
    private @Nullable Camera shiftedFor;

    PlaneStack(MapRenderer renderer, MapRenderer.Host host) {
        this.renderer = renderer;
        this.host = host;
    }

    /** Whether no layer would move to another painter, which has no picture of it yet. */
    boolean canShow(List<Plane> next) {
        if (next.size() == 1 && planes.size() == 1) {
            return planes.get(0).style().equals(next.get(0).style());
        }
        Set<Integer> known =
                planes.stream().flatMap(plane -> plane.layerIds().stream()).collect(Collectors.toSet());
        for (int i = 0; i < next.size(); i++) {
            Set<Integer> own = i < planes.size() ? planes.get(i).layerIds() : Set.of();
            if (next.get(i).layerIds().stream().anyMatch(id -> known.contains(id) && !own.contains(id))
                    || (i < planes.size()
                            && !planes.get(i).style().equals(next.get(i).style()))) {
                return false;
            }
        }
        return true;
    }

    /** Whether {@link #show} would open and close nothing, and leave it to the painters to ask for a frame. */
    boolean isCutLike(List<Plane> next) {
        return next.size() == planes.size()
                && Stream.concat(planes.stream(), next.stream())
                        .allMatch(plane -> !plane.shifting() && plane.passes().isEmpty())
                && canShow(next);
    }

    void show(List<Plane> next) {
        closeFrom(next.size());
        planes = next;
        shiftedFor = null;
        for (int i = 0; i < next.size(); i++) {
            if (i == painters.size()) {
                painters.add(renderer.open(next.get(i).scene(), host));
            } else if (!next.get(i).shifting()) {
                painters.get(i).show(next.get(i).scene());
            }
        }
    }

    /** As {@link MapPainter#paint}. {@code passes} draws a pass when its turn comes. */
    boolean paint(Camera camera, long millis, Quads target, Consumer<RenderPass> passes) {
        boolean finished = true;
        for (int i = 0; i < painters.size(); i++) {
            Plane plane = planes.get(i);
            if (plane.shifting() && !camera.equals(shiftedFor)) {
                shiftedFor = camera;
                painters.get(i).show(plane.sceneFor(camera));
            }
            target.mixBy(plane.style().mixing());
            try {
                finished &= painters.get(i).paint(plane.style().parallax().applyTo(camera), millis, target);
            } finally {
                target.mixBy(Mixing.OVER);
            }
            for (int pass = 0; pass < plane.passes().size(); pass++) {
                passes.accept(plane.passes().get(pass));
            }
        }
        return finished;
    }

    long nextChange() {
        long next = Timing.NEVER;
        for (int i = 0; i < painters.size(); i++) {
            next = Math.min(next, painters.get(i).nextChange());
        }
        return next;
    }

    /** Any thread. */
    CompletableFuture<Void> preload(TileRect region) {
        return CompletableFuture.allOf(
                painters.stream().map(painter -> painter.preload(region)).toArray(CompletableFuture[]::new));
    }

    void close() {
        closeFrom(0);
    }

    private void closeFrom(int kept) {
        while (painters.size() > kept) {
            try {
                painters.remove(painters.size() - 1).close();
            } catch (RuntimeException | LinkageError failure) {
                LOG.log(System.Logger.Level.ERROR, "A painter failed to close", failure);
            }
        }
    }
}
