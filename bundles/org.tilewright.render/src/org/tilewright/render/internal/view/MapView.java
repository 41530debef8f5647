package org.tilewright.render.internal.view;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;
import org.tilewright.render.internal.Ground;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Timing;

/**
 * The map on one canvas: it cuts a scene into planes, and has the fittest renderer draw each, with the render passes in
 * between. Use it on the canvas's thread. Of its methods only those that paint, release and close need the OpenGL context.
 */
public final class MapView implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(MapView.class.getName());
    /** How long the old painters may go on showing an old scene while new ones get ready. */
    private static final long HANDOVER_MILLIS = 250;

    private final Renderers renderers;
    private final MapRenderer.Host host;
    private final Passes passes;
    private final Subscription following;
    private final Set<MapRenderer> failed = new HashSet<>();
    private final AtomicBoolean unsettled = new AtomicBoolean(true);
    private Scene scene;
    private Device device = Device.NO_OPENGL;
    private volatile @Nullable PlaneStack stack;
    /** The stack before, which is drawn until the new one has a picture. */
    private @Nullable PlaneStack outgoing;

    private boolean painted;
    private long handoverEnd;

    public MapView(Renderers renderers, Scene scene, MapRenderer.Host host) {
        this.renderers = renderers;
        this.scene = scene;
        this.host = host;
        passes = new Passes(host.frames(), (message, failure) -> {
            report(message, failure);
            unsettle();
        });
        following = renderers.onChange(unused -> unsettle());
        withFallback(() -> {
            settle(0);
            return true;
        });
    }

    /** The one in use. */
    public Optional<MapRenderer> renderer() {
        return Optional.ofNullable(stack).map(current -> current.renderer);
    }

    /** Switches to another version of the scene, and asks for a frame once there is something new to see. */
    public void show(Scene next) {
        scene = next;
        PlaneStack current = stack;
        List<Plane> planes = Plane.of(scene, passes.placesIn(scene.map(), renderers.passes()), device);
        if (current == null || unsettled.get() || !current.isCutLike(planes)) {
            unsettle();
            return;
        }
        try {
            current.show(planes);
        } catch (RuntimeException | LinkageError triedAgainInTheNextFrame) {
            unsettle();
        }
    }

    /** Covers the canvas. Returns false if a better picture is on its way. */
    public boolean paint(Camera camera, long millis, Device targetDevice, Quads target) {
        if (targetDevice != device) {
            device = targetDevice;
            unsettled.set(true);
        }
        return withFallback(() -> {
            if (unsettled.get()) {
                settle(millis);
            }
            return paintStack(camera, millis, target);
        });
    }

    /** As {@link MapPainter#nextChange}. */
    public long nextChange() {
        PlaneStack current = stack;
        return Math.min(
                current == null ? Timing.NEVER : current.nextChange(), outgoing == null ? Timing.NEVER : handoverEnd);
    }

    /** As {@link MapPainter#preload}. */
    public CompletableFuture<Void> preload(TileRect region) {
        PlaneStack current = stack;
        return current == null ? CompletableFuture.completedFuture(null) : current.preload(region);
    }

    /** Lets go of all that painters and passes hold on the device. The next frame starts them anew. */
    public void release() {
        closeStacks();
        passes.keepOnly(Set.of());
    }

    @Override
    public void close() {
        following.close();
        release();
    }

    private void unsettle() {
        unsettled.set(true);
        host.frames().requestFrame();
    }

    private void settle(long millis) {
        unsettled.set(false);
        Map<RenderPass, Integer> places = passes.placesIn(scene.map(), renderers.passes());
        passes.keepOnly(places.keySet());
        List<Plane> planes = Plane.of(scene, places, device);
        MapRenderer best = candidates().findFirst().orElse(null);
        PlaneStack current = stack;
        if (current == null || !current.renderer.equals(best) || !current.canShow(planes)) {
            if (current != null && painted) {
                outgoing = current;
                handoverEnd = millis + HANDOVER_MILLIS;
            } else if (current != null) {
                current.close();
            }
            painted = false;
            current = best == null ? null : new PlaneStack(best, host);
            stack = current;
        }
        if (current != null) {
            current.show(planes);
        }
    }

    private boolean paintStack(Camera camera, long millis, Quads target) {
        PlaneStack current = stack;
        if (outgoing != null) {
            if (current != null && millis < handoverEnd && !current.paint(camera, millis, Quads.NOWHERE, pass -> {})) {
                outgoing.paint(camera, millis, target, pass -> passes.draw(pass, scene, camera, target));
                return false;
            }
            outgoing.close();
            outgoing = null;
        }
        if (current == null) {
            target.fill(0, 0, camera.width(), camera.height(), Ground.BACKDROP);
            return true;
        }
        painted = true;
        return current.paint(camera, millis, target, pass -> passes.draw(pass, scene, camera, target));
    }

    /** If a renderer fails, the next takes over. If none is left, the fault may be the surface's, so it goes to the caller. */
    private boolean withFallback(BooleanSupplier work) {
        while (true) {
            try {
                return work.getAsBoolean();
            } catch (RuntimeException | LinkageError failure) {
                MapRenderer broken = renderer().orElse(null);
                closeStacks();
                if (broken == null || candidates().allMatch(broken::equals)) {
                    throw failure;
                }
                failed.add(broken);
                report("The renderer " + broken.name() + " failed, so another has taken over: " + failure, failure);
            }
        }
    }

    private Stream<MapRenderer> candidates() {
        return renderers.suitedTo(device).stream().filter(each -> !failed.contains(each));
    }

    private void closeStacks() {
        Stream.of(outgoing, stack).filter(Objects::nonNull).forEach(PlaneStack::close);
        outgoing = null;
        stack = null;
        painted = false;
        unsettled.set(true);
    }

    private void report(String message, Throwable failure) {
        LOG.log(System.Logger.Level.ERROR, message, failure);
        host.messages().accept(message);
    }
}
