package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Motion;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Maps;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

/** Animated tiles on pages. Tile 1 is red for 100 ms, then green for 50. */
class AnimationTest {
    private static final String TILESET = Tmx.TILESET.replace(
            "</tileset>",
            "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' duration='50'/></animation></tile></tileset>");
    private static final Camera CAMERA = new Camera(1, 0, 0, 768, 768);

    private final ManualExecutor workers = new ManualExecutor();
    private final MemorySurface surface = new MemorySurface();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "100 50,0,0,100",
        "100 50,99,0,100",
        "100 50,100,1,150",
        "100 50,1510,0,1600",
        "100 0 50,5000,1,-1",
        "0 9,7,0,-1"
    })
    void framesFollowTheirDurationsAndOneOfNoneEndsThem(String durations, long millis, int frame, long next) {
        Timing timing =
                new Timing(Stream.of(durations.split(" ")).map(Integer::valueOf).toList());
        assertEquals(frame, timing.frameAt(millis));
        assertEquals(next < 0 ? Timing.NEVER : next, timing.nextChangeAfter(millis));
    }

    @Test
    void onlyThePagesWithAnAnimatedTileOrObjectAreRedone() throws IOException {
        Scene scene = sceneWith("<objectgroup><object gid='1' x='600' y='600'/></objectgroup>");
        MapPainter painter = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
        assertEquals(9, settle(painter, CAMERA, 0));
        assertEquals(100, painter.nextChange());
        assertEquals(0, settle(painter, CAMERA, 99));

        assertEquals(2, settle(painter, CAMERA, 100));
        assertEquals(List.of(Tmx.COLOURS[1], Tmx.COLOURS[1]), List.of(surface.pixel(84, 84), surface.pixel(604, 596)));
        assertEquals(150, painter.nextChange());
    }

    @Test
    void nothingIsDueOnceTheTileIsErasedOutOfViewOrTooSmallToSee() throws IOException {
        Scene scene = sceneWith("");
        MapPainter painter = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
        for (Camera camera : List.of(new Camera(1, 300, 0, 400, 400), new Camera(0.25, 0, 0, 400, 400))) {
            settle(painter, camera, 120);
            assertEquals(Timing.NEVER, painter.nextChange());
        }
        settle(painter, CAMERA, 120);
        painter.show(scene.showing(Samples.filled(scene.map(), 1, new TileRect(10, 10, 1, 1), Cell.EMPTY))
                .grounded(true));
        settle(painter, CAMERA, 120);
        assertEquals(Timing.NEVER, painter.nextChange());
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric", "staggered y", "hexagonal x", "oblique"})
    void afterAnyEditsAtAnyTimesThePictureEqualsOneDrawnFromScratch(String shape) throws IOException {
        Scene scene = Scenes.of(Samples.map(folder, shape, "", "")).grounded(true);
        MapPainter painter = new PageRenderer(workers, 2).open(scene, Scenes.host(() -> {}, true));
        List<Camera> cameras = DoubleStream.of(1.5, 0.75, 0.45, 0.02)
                .mapToObj(zoom -> new Camera(zoom, -20, -20, 400, 300))
                .toList();
        Random random = new Random(shape.hashCode());
        long millis = 0;
        for (int round = 0; round < 30; round++) {
            millis += random.nextInt(80);
            painter.paint(cameras.get(random.nextInt(cameras.size())), millis, Quads.NOWHERE);
            IntStream.range(0, random.nextInt(6)).forEach(i -> workers.runOne());
            scene = scene.showing(Samples.edited(scene.map(), random)).grounded(true);
            painter.show(scene);
        }
        for (Camera camera : cameras) {
            settle(painter, camera, millis);
            Scene timed = scene.at(Motion.showsAt(scene, camera.zoom()) ? millis : 0);
            assertArrayEquals(
                    Compositor.compose(timed, camera.zoom(), -20, -20, 400, 300), surface.pixels(), camera.toString());
        }
    }

    private Scene sceneWith(String more) throws IOException {
        TileMap map = Samples.read(Tmx.write(
                folder, Tmx.map(100, 100, "", TILESET + Tmx.csvLayer(1, "", "3,".repeat(10_000)) + more)));
        return Scenes.of(Samples.filled(map, 1, new TileRect(10, 10, 1, 1), Maps.tile(0)))
                .grounded(true);
    }

    /** Returns the number of pages that were built. */
    private int settle(MapPainter painter, Camera camera, long millis) {
        int built = 0;
        do {
            built += workers.runAll();
            surface.begin(camera.width(), camera.height());
        } while (!painter.paint(camera, millis, surface));
        return built;
    }
}
