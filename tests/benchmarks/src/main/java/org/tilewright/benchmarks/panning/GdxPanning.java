package org.tilewright.benchmarks.panning;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.LibGdx;
import org.tilewright.benchmarks.wiring.Screen;

/** Draws evenly spaced places of our path, the last among them. libGDX caches nothing, so skipping costs it nothing. */
record GdxPanning(String world, List<Place> ourPath) implements Measurement<Panning> {
    private static final int FRAMES = 40;
    private static final int WARM_UP_SECONDS = 3;
    private static final int SHIFTS_PER_AXIS = 4;

    @Override
    public Panning take() throws ExecutionException, InterruptedException {
        return LibGdx.inWindow(this::pan);
    }

    private Panning pan() {
        TiledMap map = LibGdx.load(world);
        TiledMapTileLayer terrain = (TiledMapTileLayer) map.getLayers().get(0);
        int mapSide = terrain.getHeight() * terrain.getTileHeight();
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map);

        long warm = System.nanoTime() + TimeUnit.SECONDS.toNanos(WARM_UP_SECONDS);
        while (System.nanoTime() - warm < 0) {
            draw(renderer, cameraAt(ourPath.get(0), mapSide));
        }
        List<Place> path = IntStream.rangeClosed(1, FRAMES)
                .mapToObj(frame -> ourPath.get(frame * ourPath.size() / FRAMES - 1))
                .toList();
        List<Long> nanos = new ArrayList<>();
        for (Place place : path) {
            OrthographicCamera camera = cameraAt(place, mapSide);
            long start = System.nanoTime();
            draw(renderer, camera);
            nanos.add(System.nanoTime() - start);
        }
        return new Panning(
                Screen.rendererName(), path, new Timings(nanos), pictureAt(path.get(FRAMES - 1), renderer, mapSide));
    }

    /**
     * In a reduced view we average the texels under a pixel, and libGDX picks one. So its frame is drawn again, shifted
     * by fractions of a pixel, and those frames are averaged.
     */
    private static MapPicture pictureAt(Place place, OrthogonalTiledMapRenderer renderer, int mapSide) {
        int shifts = place.zoom() < 1 ? SHIFTS_PER_AXIS : 1;
        List<MapPicture> pictures = new ArrayList<>();
        for (int y = 0; y < shifts; y++) {
            for (int x = 0; x < shifts; x++) {
                OrthographicCamera camera = cameraAt(place, mapSide);
                camera.translate(
                        camera.zoom * ((x + 0.5f) / shifts - 0.5f), camera.zoom * ((y + 0.5f) / shifts - 0.5f));
                camera.update();
                draw(renderer, camera);
                pictures.add(MapPicture.cutFrom(Screen.readPixels(), place, mapSide));
            }
        }
        return MapPicture.averageOf(pictures);
    }

    private static void draw(OrthogonalTiledMapRenderer renderer, OrthographicCamera camera) {
        ScreenUtils.clear(0, 0, 0, 1);
        renderer.setView(camera);
        renderer.render();
        GL11.glFinish();
    }

    /** libGDX counts upwards from the map's bottom edge. */
    private static OrthographicCamera cameraAt(Place place, int mapSide) {
        OrthographicCamera camera = new OrthographicCamera(Screen.WIDTH, Screen.HEIGHT);
        camera.zoom = (float) (1 / place.zoom());
        camera.position.x = (float) ((place.left() + Screen.WIDTH / 2.0) / place.zoom());
        camera.position.y = (float) (mapSide - (place.top() + Screen.HEIGHT / 2.0) / place.zoom());
        camera.update();
        return camera;
    }
}
