package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Ground;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.MapView;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

/** Planes, passes and the choice of renderer. Layer 1 is red all over, and layer 2 has one green cell, at 4,4. */
class MapViewTest {
    private static final int RED = Tmx.COLOURS[0];
    private static final int GREEN = Tmx.COLOURS[1];
    private static final int PASS = 0xFF_123456;
    private static final Camera CAMERA = new Camera(1, 0, 0, 64, 64);

    private final ManualExecutor workers = new ManualExecutor();
    private final MemorySurface surface = new MemorySurface();
    private final Renderers renderers = new Renderers();
    private final List<String> messages = new ArrayList<>();
    private Scene scene;
    private MapView view;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"'',0,48", "'',20,38", "parallaxoriginx='32',0,32"})
    void parallaxMovesALayerByWhatTheViewsCentreHasTravelled(String origin, int left, int greenFrom)
            throws IOException {
        open(" " + origin, Tmx.csvLayer(2, " parallaxx='0.5'", oneCell()));
        settle(new Camera(1, left, 0, 64, 64));
        assertEquals(
                List.of(RED, GREEN, GREEN, RED),
                IntStream.of(-1, 0, 7, 8)
                        .mapToObj(x -> surface.pixel(greenFrom + x, 36))
                        .toList());
    }

    @Test
    void panningWithParallaxRedoesNoPageAndGroupsMultiplyTheirFactors() throws IOException {
        open("", "<group parallaxy='0.5'>" + Tmx.csvLayer(2, " parallaxy='0'", oneCell()) + "</group>");
        settle(new Camera(1, 0, 0, 64, 200));
        assertEquals(0, settle(new Camera(1, 0, 40, 64, 200)));
        assertEquals(GREEN, surface.pixel(36, 100 + 36));
    }

    @Test
    void aBlendModeStillSeesTheLayersThatMoveBelowIt() throws IOException {
        open(
                "",
                Tmx.csvLayer(2, " parallaxx='0.5'", oneCell())
                        + Tmx.csvLayer(3, " mode='difference'", "4,".repeat(40 * 40)));
        settle(CAMERA);
        settle(new Camera(1, 20, 0, 64, 64));
        assertEquals(List.of(GREEN, RED), List.of(surface.pixel(37, 36), surface.pixel(38, 36)));
    }

    @Test
    void noLayerVanishesWhileThePlanesAreCutAnew() throws IOException {
        open("", "<layer id='3' parallaxx='2'/>" + Tmx.csvLayer(2, "", oneCell()));
        settle(CAMERA);
        view.show(scene.showing(scene.map().withVisible(3, false)));
        do {
            paint(CAMERA);
            assertEquals(List.of(RED, GREEN), List.of(surface.pixel(0, 0), surface.pixel(36, 36)));
        } while (workers.runAll() > 0);
    }

    @ParameterizedTest
    @CsvSource({"-2147483648,false,false", "1,true,false", "9,true,true", "2147483647,true,true"})
    void aPassDrawsJustAboveItsLayerOrGroup(int place, boolean overRed, boolean overGreen) throws IOException {
        open("", "<group id='9'>" + Tmx.csvLayer(2, "", oneCell()) + "</group>");
        renderers.addPass(new Pass(place, (map, camera, target) -> target.fill(0, 0, 64, 64, PASS)));
        settle(CAMERA);
        assertEquals(
                List.of(overRed ? PASS : RED, overGreen ? PASS : GREEN),
                List.of(surface.pixel(0, 0), surface.pixel(36, 36)));
    }

    @Test
    void aPassThatThrowsIsNamedOnceAndTheMapIsStillDrawn() throws IOException {
        open("", Tmx.csvLayer(2, "", oneCell()));
        renderers.addPass(new Pass(1, (map, camera, target) -> {
            throw new IllegalStateException("no light");
        }));
        settle(CAMERA);
        assertEquals(GREEN, surface.pixel(36, 36));
        assertEquals(List.of("The render pass Fog failed: java.lang.IllegalStateException: no light"), messages);
    }

    @Test
    void anotherRendererTakesOverFromOneThatFails() throws IOException {
        renderers.addRenderer(new BrokenRenderer());
        open("", "");
        settle(CAMERA);
        assertEquals(RED, surface.pixel(0, 0));
        assertEquals(1, messages.size());
        assertTrue(messages.get(0).startsWith("The renderer Broken failed"), messages.get(0));
    }

    @ParameterizedTest
    @CsvSource({"1,false", "99,true"})
    void aPageThatFailsIsTriedAgainAndThenCoveredAndReported(int failures, boolean covered) throws IOException {
        open("", "<objectgroup><object width='9' height='9'><text>A</text></object></objectgroup>");
        AtomicInteger left = new AtomicInteger(failures);
        view.show(Scene.of(scene.map(), scene.images(), setting -> {
            if (left.getAndDecrement() > 0) {
                throw new IllegalStateException("no ink");
            }
            return Optional.empty();
        }));
        settle(CAMERA);
        assertEquals(covered ? Ground.BACKDROP : RED, surface.pixel(40, 40));
        assertTrue(messages.get(0).startsWith("Part of the map could not be drawn"), messages.get(0));
    }

    @Test
    void movingAnObjectRedoesOnlyThePagesThatItLeavesAndEnters() throws IOException {
        String objects =
                "<objectgroup id='2'><object id='1' x='%d' y='20' width='9' height='9'/><object id='2' x='280' y='280' width='9' height='9'/></objectgroup>";
        open("", objects.formatted(20));
        Camera all = new Camera(1, 0, 0, 512, 512);
        assertEquals(4, settle(all));
        TileMap moved = Samples.read(Tmx.write(folder, text("", objects.formatted(270))));
        view.show(scene.showing(scene.map().with(moved.layer(2))));
        assertEquals(2, settle(all));
        assertArrayEquals(Compositor.compose(Scenes.of(moved).grounded(true), 1, 0, 0, 512, 512), surface.pixels());
    }

    private static String oneCell() {
        return "0,".repeat(4 * 40 + 4) + "2," + "0,".repeat(40 * 40 - 4 * 40 - 5);
    }

    private static String text(String attributes, String layers) {
        return Tmx.map(40, 40, attributes, Tmx.TILESET + Tmx.csvLayer(1, "", "1,".repeat(40 * 40)) + layers);
    }

    private void open(String attributes, String layers) throws IOException {
        renderers.addRenderer(new PageRenderer(workers, 1));
        scene = Scenes.of(Samples.read(Tmx.write(folder, text(attributes, layers))));
        view = new MapView(renderers, scene, new MapRenderer.Host(() -> {}, false, 1, messages::add));
    }

    private boolean paint(Camera camera) {
        surface.begin(camera.width(), camera.height());
        return view.paint(camera, 0, Device.NO_OPENGL, surface);
    }

    /** Returns the number of pages that were built. */
    private int settle(Camera camera) {
        int built = 0;
        while (!paint(camera)) {
            built += workers.runAll();
        }
        return built;
    }

    private record Pass(int place, RenderPass.Drawing drawing) implements RenderPass {
        @Override
        public String name() {
            return "Fog";
        }

        @Override
        public OptionalInt placeIn(TileMap map) {
            return OptionalInt.of(place);
        }

        @Override
        public Drawing open(FrameScheduler frames) {
            return drawing;
        }
    }

    private static final class BrokenRenderer implements MapRenderer {
        @Override
        public String id() {
            return "broken";
        }

        @Override
        public String name() {
            return "Broken";
        }

        @Override
        public int fitnessFor(Device device) {
            return Integer.MAX_VALUE;
        }

        @Override
        public MapPainter open(Scene scene, Host host) {
            throw new UnsupportedOperationException();
        }
    }
}
