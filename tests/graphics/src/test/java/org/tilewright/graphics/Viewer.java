package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.TileMap;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.Camera;
import org.tilewright.render.gl.internal.instancing.InstancedRenderer;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.MapView;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Scenes;

/** One view of a map on one surface of a window. The test's thread does the workers' jobs. */
final class Viewer implements AutoCloseable {
    static final String PAGES = "org.tilewright.pages";
    static final String INSTANCING = "org.tilewright.instancing";

    final Renderers renderers = new Renderers();
    final List<String> messages = new ArrayList<>();
    final MapView view;
    int[] pixels = {};
    long millis;

    private final ManualExecutor workers = new ManualExecutor();
    private final Window window;
    private final Surface surface;
    private Scene scene;

    Viewer(Window window, Surface surface, String renderer, TileMap map) {
        this(window, surface, renderer, map, 4096, Integer.MAX_VALUE);
    }

    Viewer(Window window, Surface surface, String renderer, TileMap map, int atlasSide, int chunksPerFrame) {
        this.window = window;
        this.surface = surface;
        PageRenderer pages = new PageRenderer(workers, 1);
        renderers.addRenderer(pages);
        renderers.addRenderer(new InstancedRenderer(pages, workers, atlasSide));
        renderers.prefer(renderer);
        scene = Scenes.of(map);
        view = new MapView(renderers, scene, new MapRenderer.Host(() -> {}, false, chunksPerFrame, messages::add));
    }

    static Camera camera(double zoom, long left, long top) {
        return new Camera(zoom, left, top, Window.WIDTH, Window.HEIGHT);
    }

    void show(TileMap map) {
        show(map, scene.images());
    }

    void show(TileMap map, TileImages images) {
        scene = scene.showing(map, images);
        view.show(scene);
    }

    /** Draws one frame, and returns whether it is finished. */
    boolean draw(Camera camera) {
        boolean[] finished = {false};
        pixels = window.frame(surface, target -> finished[0] = view.paint(camera, millis, target.device(), target));
        return finished[0];
    }

    /** Works and draws until the picture is finished. */
    int[] settle(Camera camera) {
        for (int frame = 0; !draw(camera); frame++) {
            assertTrue(frame < 5, "The picture never settles");
            workers.runAll();
        }
        return pixels;
    }

    /** Returns how many jobs there were. */
    int work() {
        return workers.runAll();
    }

    @Override
    public void close() {
        view.close();
    }
}
