package org.tilewright.render;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Device;
import org.tilewright.registry.Quads;

/**
 * The map on one canvas: it cuts a scene into planes, and has the fittest renderer draw each, with the render passes in
 * between. Use it on the canvas's thread. Painters and passes are only closed in {@link #paint} and {@link #close}, so
 * only those need the OpenGL context.
 */
public final class MapView implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(MapView.class.getName());

    private final Renderers renderers;
    private final MapRenderer.Host host;
    private final Consumer<String> messages;
    private final Passes passes;
    private final Subscription following;
    private final Set<MapRenderer> failed = new HashSet<>();
    private final List<MapPainter> painters = new CopyOnWriteArrayList<>();
    private final AtomicBoolean unsettled = new AtomicBoolean(true);
    private Scene scene;
    private List<Plane> planes = List.of();
    private Device device = Device.NO_OPENGL;
    private @Nullable MapRenderer renderer;
    /** The camera that a mixed plane was last given for. */
    private @Nullable Camera mixedFor;

    /** {@code messages} hears of renderers and passes that fail. */
    public MapView(Renderers renderers, Scene scene, MapRenderer.Host host, Consumer<String> messages) {
        this.renderers = renderers;
        this.scene = scene;
        this.host = host;
        this.messages = messages;
        passes = new Passes(host.frames(), this::report);
        following = renderers.onChange(unused -> unsettle());
        settle();
    }

    /** The one in use. */
    public Optional<MapRenderer> renderer() {
        return Optional.ofNullable(renderer);
    }

    /** Switches to another version of the scene, and asks for a frame once there is something new to see. */
    public void show(Scene next) {
        scene = next;
        List<Plane> cut = Plane.of(scene, passes.placesIn(scene.map(), renderers.passes()));
        if (cut.size() != planes.size() || IntStream.range(0, cut.size()).anyMatch(i -> needsFrame(planes.get(i), cut.get(i)))) {
            unsettle();
        } else if (!unsettled.get()) {
            give(cut);
        }
    }

    /** Covers the canvas. Returns false if a better picture is on its way. */
    public boolean paint(Camera camera, long millis, Device targetDevice, Quads target) {
        if (targetDevice != device) {
            device = targetDevice;
            unsettled.set(true);
        }
        while (true) {
            try {
                if (unsettled.get()) {
                    settle();
                }
                return paintPlanes(camera, millis, target);
            } catch (RuntimeException | LinkageError failure) {
                giveUpOnRenderer(failure);
            }
        }
    }

    /** As {@link MapPainter#nextChange}. */
    public long nextChange() {
        long next = Timing.NEVER;
        for (int i = 0; i < painters.size(); i++) {
            next = Math.min(next, painters.get(i).nextChange());
        }
        return next;
    }

    /** As {@link MapPainter#preload}. */
    public CompletableFuture<Void> preload(TileRect region) {
        return CompletableFuture.allOf(painters.stream().map(painter -> painter.preload(region)).toArray(CompletableFuture[]::new));
    }

    /** Lets go of all that painters and passes hold on the device. The next frame starts them anew. */
    public void release() {
        closePaintersFrom(0);
        passes.keepOnly(List.of());
        unsettled.set(true);
    }

    @Override
    public void close() {
        following.close();
        release();
    }

    /** A pass may draw whatever has changed. */
    private static boolean needsFrame(Plane before, Plane after) {
        return !before.parallax().equals(after.parallax()) || before.mixed() || after.mixed()
                || !before.passes().isEmpty() || !after.passes().isEmpty();
    }

    private void unsettle() {
        unsettled.set(true);
        host.frames().requestFrame();
    }

    private void settle() {
        unsettled.set(false);
        MapRenderer best = candidates().findFirst().orElse(null);
        Map<RenderPass, Integer> places = passes.placesIn(scene.map(), renderers.passes());
        passes.keepOnly(places.keySet());
        List<Plane> cut = Plane.of(scene, places);
        closePaintersFrom(best != null && best.equals(renderer) ? cut.size() : 0);
        renderer = best;
        while (best != null && painters.size() < cut.size()) {
            painters.add(best.open(cut.get(painters.size()).scene(), host));
        }
        give(cut);
    }

    private void give(List<Plane> cut) {
        planes = cut;
        mixedFor = null;
        for (int i = 0; i < painters.size(); i++) {
            if (!cut.get(i).mixed()) {
                painters.get(i).show(cut.get(i).scene());
            }
        }
    }

    private boolean paintPlanes(Camera camera, long millis, Quads target) {
        if (painters.isEmpty()) {
            target.fill(0, 0, camera.width(), camera.height(), Ground.BACKDROP);
        }
        boolean finished = true;
        for (int i = 0; i < painters.size(); i++) {
            Plane plane = planes.get(i);
            if (plane.mixed() && !camera.equals(mixedFor)) {
                mixedFor = camera;
                painters.get(i).show(plane.sceneFor(camera));
            }
            finished &= painters.get(i).paint(plane.parallax().applyTo(camera), millis, target);
            for (int pass = 0; pass < plane.passes().size(); pass++) {
                passes.draw(plane.passes().get(pass), scene, camera, target);
            }
        }
        return finished;
    }

    /** If no other is left to try, the fault may be the surface's, so it goes to the caller. */
    private void giveUpOnRenderer(Throwable failure) {
        MapRenderer broken = renderer;
        if (broken == null || candidates().allMatch(broken::equals)) {
            throw new IllegalStateException(failure.getMessage(), failure);
        }
        failed.add(broken);
        unsettled.set(true);
        report("The renderer " + broken.name() + " failed, so another has taken over: " + failure, failure);
    }

    private Stream<MapRenderer> candidates() {
        return renderers.suitedTo(device).stream().filter(each -> !failed.contains(each));
    }

    private void closePaintersFrom(int kept) {
        while (painters.size() > kept) {
            try {
                painters.remove(painters.size() - 1).close();
            } catch (RuntimeException | LinkageError failure) {
                LOG.log(System.Logger.Level.ERROR, "A painter failed to close", failure);
            }
        }
    }

    private void report(String message, Throwable failure) {
        LOG.log(System.Logger.Level.ERROR, message, failure);
        messages.accept(message);
    }
}
