package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Maps;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Product;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

class PagePainterTest {
    private static final Camera FULL_SIZE = new Camera(1, 0, 0, 1024, 1024);

    private final ManualExecutor workers = new ManualExecutor();
    private final AtomicInteger frames = new AtomicInteger();
    private final MemorySurface surface = new MemorySurface();
    private MapDocument document;
    private Scene scene;
    private MapPainter painter;

    @BeforeEach
    void openMapWithOverhangingTiles(@TempDir Path folder) throws IOException {
        Tmx.writeSheet(folder.resolve("big.png"), 20, 27, 0x80_FF00FF, 0xFF_00FFFF);
        String big =
                "<tileset firstgid='5' tilewidth='20' tileheight='27'><tileoffset x='-3' y='5'/><image source='big.png'/></tileset>";
        String layers = Tmx.csvLayer(1, "", "1,".repeat(200 * 200)) + "<layer id='2' offsetx='-5.5' opacity='0.7'/>";
        document = new Product().open(Tmx.write(folder, Tmx.map(200, 200, "", Tmx.TILESET + big + layers)));
        scene = Scenes.of(document.map()).grounded(true);
        painter = new PageRenderer(workers, 2).open(scene, Scenes.host(frames::incrementAndGet, true));
        document.accelerator()
                .onChange(change -> painter.show(scene.showing(change.after()).grounded(true)));
    }

    @AfterEach
    void close() {
        document.close();
    }

    @Test
    void anEditRedoesOnlyThePagesThatItCanReachAndThenNothingRuns() {
        settle(painter, FULL_SIZE);
        Set<Bitmap> before = Set.copyOf(surface.drawn);
        assertEquals(16, before.size());

        document.accelerator()
                .begin("Paint")
                .set(1, 40, 24, Maps.tile(1))
                .set(1, 40, 25, Maps.tile(1))
                .commit();
        document.accelerator().begin("Far away").set(1, 190, 190, Maps.tile(1)).commit();

        assertFalse(paint(painter, FULL_SIZE));
        settle(painter, FULL_SIZE);
        assertEquals(Tmx.COLOURS[1], surface.pixel(320, 192));
        // The chunk is in a corner of its page, and tiles may overhang into the three that meet there.
        assertEquals(
                4, surface.drawn.stream().filter(page -> !before.contains(page)).count());
        frames.set(0);
        assertTrue(paint(painter, FULL_SIZE));
        assertEquals(0, workers.runAll() + frames.get());
    }

    @Test
    void onlyAFrameThatHasMissedItsEditIsFollowedByAnother() {
        Camera onePage = new Camera(1, 0, 0, 64, 64);
        settle(painter, onePage);
        Thread canvas = Thread.currentThread();
        for (int dab = 0; dab < 50; dab++) {
            document.accelerator()
                    .begin("Paint")
                    .set(1, 2, 2, Maps.tile(1 + dab % 2))
                    .commit();
            frames.set(0);
            AtomicBoolean painted = new AtomicBoolean();
            CompletableFuture<Void> work = CompletableFuture.runAsync(() -> {
                while (canvas.getState() != Thread.State.TIMED_WAITING && !painted.get()) {
                    Thread.onSpinWait();
                }
                workers.runAll();
            });
            boolean sharp = paint(painter, onePage);
            painted.set(true);
            work.join();
            assertEquals(sharp ? 0 : 1, frames.get());
        }
    }

    @Test
    void anotherLevelStandsInUntilThePagesAreReady() {
        painter = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
        settle(painter, new Camera(0.25, 0, 0, 400, 400));

        assertFalse(paint(painter, FULL_SIZE));
        assertEquals(Tmx.COLOURS[0], surface.pixel(500, 500));
        assertFalse(paint(painter, new Camera(0.125, 0, 0, 200, 200)));
        assertEquals(Tmx.COLOURS[0], surface.pixel(190, 190));
    }

    @Test
    void withoutWorkingAheadOnlyTheViewAndWhatIsPreloadedAreBuilt() {
        MapPainter frugal = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
        paint(frugal, new Camera(1, 0, 0, 256, 256));
        assertEquals(1, workers.runAll());

        CompletableFuture<Void> preload = frugal.preload(new TileRect(128, 128, 64, 32));
        assertFalse(preload.isDone());
        assertEquals(2, workers.runAll());

        assertTrue(preload.isDone());
        assertTrue(paint(frugal, new Camera(1, 1024, 1024, 512, 256)));
        CompletableFuture<Void> abandoned = frugal.preload(TileRect.EVERYWHERE);
        frugal.close();
        assertTrue(abandoned.isCancelled());
    }

    @Test
    void theOverviewIsBuiltOnlyOnceTheViewHoldsPartOfTheMap() {
        MapPainter ahead = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, true));
        paint(ahead, new Camera(0.1, -20, -20, 256, 256));
        assertEquals(4 * 4, workers.runAll(), "the view and the pages around it");

        paint(ahead, new Camera(0.5, 0, 0, 256, 256));
        assertEquals(3 * 3 + 2, workers.runAll(), "those, and the overview on both sides of the origin");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void thePictureAfterAnyEditsEqualsOneDrawnFromScratch(long seed) {
        Random random = new Random(seed);
        List<Camera> cameras = DoubleStream.of(2, 1, 0.4, 0.125, 0.03)
                .mapToObj(zoom -> new Camera(zoom, -20, -20, 400, 300))
                .toList();
        for (int round = 0; round < 60; round++) {
            paint(painter, cameras.get(random.nextInt(cameras.size())));
            IntStream.range(0, random.nextInt(8)).forEach(i -> workers.runOne());
            long cell = Cell.of(1 + random.nextInt(2), random.nextInt(2)) | (long) random.nextInt(8) << 29;
            TileRect area =
                    new TileRect(random.nextInt(50), random.nextInt(40), 1 + random.nextInt(4), 1 + random.nextInt(4));
            switch (random.nextInt(12)) {
                case 0 -> document.accelerator().history().undo();
                case 1 ->
                    document.accelerator()
                            .begin("Toggle")
                            .setVisible(2, random.nextBoolean())
                            .commit();
                default ->
                    document.accelerator()
                            .begin("Fill")
                            .fill(1 + random.nextInt(2), area, cell)
                            .commit();
            }
        }
        for (Camera camera : cameras) {
            MapPainter fresh = new PageRenderer(workers, 1)
                    .open(scene.showing(document.map()).grounded(true), Scenes.host(() -> {}, false));
            assertArrayEquals(settle(fresh, camera), settle(painter, camera), camera.toString());
        }
    }

    @Test
    void afterAJumpOrAZoomNoPixelIsBlank() {
        settle(painter, new Camera(4, 0, 0, 300, 300));
        for (Camera unseen : List.of(new Camera(4, 5000, 6000, 300, 300), new Camera(0.75, 700, 0, 300, 300))) {
            assertFalse(paint(painter, unseen));
            assertArrayEquals(
                    new int[] {Tmx.COLOURS[0]},
                    Arrays.stream(surface.pixels()).distinct().toArray());
        }
    }

    @Test
    void thePagesNextToTheViewAreReadyBeforeItMoves() {
        settle(painter, new Camera(2, 1024, 1024, 512, 512));
        assertTrue(paint(painter, new Camera(2, 1024 + 256, 1024 - 256, 512, 512)));
    }

    @Test
    void pagesBeyondTheBudgetAreDroppedOldestFirst() {
        MapPainter frugal = new PageRenderer(workers, 1).open(scene, Scenes.host(() -> {}, false));
        IntFunction<Camera> page = number -> new Camera(4, number % 20 * 256, number / 20 * 256, 1, 1);
        IntStream.range(0, 300).forEach(number -> settle(frugal, page.apply(number)));
        assertTrue(paint(frugal, page.apply(50)));
        assertFalse(paint(frugal, page.apply(10)));
    }

    @Test
    void pagesBesideTheMapShareOneBitmap() {
        settle(painter, new Camera(1, -2048, -2048, 1024, 1024));
        assertEquals(1, surface.drawn.size());
    }

    private int[] settle(MapPainter drawing, Camera camera) {
        paint(drawing, camera);
        workers.runAll();
        assertTrue(paint(drawing, camera));
        return surface.pixels();
    }

    private boolean paint(MapPainter drawing, Camera camera) {
        surface.begin(camera.width(), camera.height());
        return drawing.paint(camera, 0, surface);
    }
}
