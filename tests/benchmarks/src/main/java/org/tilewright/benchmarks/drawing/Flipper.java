package org.tilewright.benchmarks.drawing;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.model.TileMap;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.MapView;

/** Switches an instanced view between two maps. A timed frame brings the device up to date, and draws nothing. */
final class Flipper implements Trial, AutoCloseable {
    /** OpenGL and the compositor round differently. */
    private static final int ROUNDING = 4;

    private final Semaphore frameRequests = new Semaphore(0);
    private final Surface surface;
    private final Camera camera;
    private final List<TileMap> maps;
    private final MapView view;
    private Scene scene;
    private int shown;

    Flipper(OurServices services, OurWindow window, Camera camera, TileMap one, TileMap other)
            throws InterruptedException {
        this.camera = camera;
        surface = window.surface();
        maps = List.of(one, other);
        scene = services.sceneOf(one);
        view = new MapView(
                services.renderers(),
                scene,
                new MapRenderer.Host(frameRequests::release, false, Integer.MAX_VALUE, message -> {
                    throw new BenchmarkException(message);
                }));
        while (!frame(surface)) {
            frameRequests.acquire();
        }
    }

    @Override
    public long nanos() {
        shown = 1 - shown;
        Quads updateOnly = new UpdateOnly(surface);
        long start = System.nanoTime();
        scene = scene.showing(maps.get(shown));
        view.show(scene);
        boolean finished = frame(updateOnly);
        long nanos = System.nanoTime() - start;
        if (!finished || surface.traffic().uploads() == 0) {
            throw new BenchmarkException("One frame did not take up the change.");
        }
        return nanos;
    }

    void requireRightPictures() {
        int[] before = {};
        for (int flip = 0; flip < maps.size(); flip++) {
            nanos();
            frame(surface);
            int[] drawn = Screen.readPixels();
            int[] right = Compositor.compose(
                    scene.grounded(true), camera.zoom(), camera.left(), camera.top(), Screen.WIDTH, Screen.HEIGHT);
            // The one pixel that the ground is filled with goes up again, since the timed frame did not draw it.
            if (surface.traffic().uploadedBytes() > Integer.BYTES
                    || Arrays.equals(right, before)
                    || IntStream.range(0, right.length).anyMatch(i -> differ(right[i], drawn[i]))) {
                throw new BenchmarkException("The timed frame did not leave the changed map on the device.");
            }
            before = right;
        }
    }

    @Override
    public void close() {
        view.close();
    }

    private boolean frame(Quads target) {
        surface.begin(Screen.WIDTH, Screen.HEIGHT);
        boolean finished = view.paint(camera, 0, surface.device(), target);
        surface.end();
        GL11.glFinish();
        return finished;
    }

    private static boolean differ(int one, int other) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)) > ROUNDING);
    }

    /** The instanced painter updates the device in its first piece of OpenGL code, and draws in the later ones. */
    private static final class UpdateOnly implements Quads {
        private final Surface surface;
        private boolean updated;

        UpdateOnly(Surface surface) {
            this.surface = surface;
        }

        @Override
        public void draw(Quad quad) {}

        @Override
        public boolean drawWithOpenGl(Consumer<Traffic> code) {
            updated = updated || surface.drawWithOpenGl(code);
            return updated;
        }
    }
}
