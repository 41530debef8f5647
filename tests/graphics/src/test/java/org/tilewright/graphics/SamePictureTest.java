package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.BlendMode;
import org.tilewright.model.TileMap;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.Raster;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Compositor;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;

/** Pages, instancing and the surface without OpenGL, held against each other and against the compositor. */
class SamePictureTest {
    /** OpenGL and the compositor round at other steps of reducing, tinting and blending. */
    private static final int ROUNDING = 4;

    private static final String OBJECTS = """
            <objectgroup id='7'><object gid='5' x='90' y='120' rotation='30'/><object gid='1' x='200' y='90' width='50' height='40'/>
             <object x='40' y='30' width='170' height='90'><ellipse/></object></objectgroup>
            <imagelayer id='8' opacity='0.3' repeatx='1' offsety='60'><image source='tall.png'/></imagelayer>
            """;

    @AutoClose
    private final Window window = new Window();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orthogonal",
                "orthogonal left-up",
                "isometric",
                "staggered x",
                "staggered y",
                "hexagonal x",
                "hexagonal y",
                "oblique"
            })
    void allThreeAgreeBeforeAndAfterEdits(String shape) throws IOException {
        TileMap map = Samples.map(folder, shape, "", "");
        Random random = new Random(shape.hashCode());
        try (Viewer instanced = new Viewer(window, window.gl, Viewer.INSTANCING, map);
                Viewer paged = new Viewer(window, window.gl, Viewer.PAGES, map);
                Viewer plain = new Viewer(window, window.plain, Viewer.PAGES, map)) {
            for (double zoom : new double[] {1, 3, 1.5, 0.5}) {
                Camera camera = Viewer.camera(zoom, (long) (100 * zoom) - 130, -21);
                for (int round = 0; round < 2; round++) {
                    for (Viewer viewer : List.of(instanced, paged, plain)) {
                        viewer.millis = 120L * round;
                        viewer.show(map);
                    }
                    int[] expected = composed(map, camera, paged.millis);
                    assertArrayEquals(expected, paged.settle(camera), "Pages at " + zoom);
                    assertArrayEquals(expected, plain.settle(camera), "No OpenGL at " + zoom);
                    assertAlike(
                            expected,
                            instanced.settle(camera),
                            shape.startsWith("hex") ? 150 : 0,
                            "Instancing at " + zoom);
                    assertEquals(0, instanced.work(), "Instancing built pages");
                    map = round == 0 ? Samples.edited(map, random) : map;
                }
            }
            assertEquals(List.of(), instanced.messages);
        }
    }

    @ParameterizedTest
    @EnumSource(BlendMode.class)
    void everyBlendModeAgreesWithObjectsAndImagesBelowIt(BlendMode mode) throws IOException {
        String name = mode.name().toLowerCase(Locale.ROOT).replace('_', '-');
        TileMap map = Samples.map(folder, "orthogonal", " opacity='0.8' mode='" + name + "'", OBJECTS);
        Camera camera = Viewer.camera(2, -30, -20);
        try (Viewer instanced = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
            assertAlike(composed(map, camera, 0), instanced.settle(camera), 0, name);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.75, 0.375, 0.25, 0.125, 0.3, 1.25, 32})
    void parallaxAndSmallAtlasesAgreeAtEveryKindOfZoom(double zoom) throws IOException {
        TileMap map = Samples.map(folder, "orthogonal", " parallaxx='0.5' parallaxy='1.25'", OBJECTS);
        try (Viewer instanced = new Viewer(window, window.gl, Viewer.INSTANCING, map, 64, Integer.MAX_VALUE);
                Viewer paged = new Viewer(window, window.gl, Viewer.PAGES, map);
                Viewer plain = new Viewer(window, window.plain, Viewer.PAGES, map)) {
            for (int left : new int[] {-200, -190, 77}) {
                Camera camera = Viewer.camera(zoom, left, -40);
                int[] expected = paged.settle(camera);
                assertAlike(expected, instanced.settle(camera), 0, "Instancing from " + left);
                assertAlike(expected, plain.settle(camera), 0, "No OpenGL from " + left);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric", "staggered x", "hexagonal y", "oblique"})
    void instancesThatFollowedEditsEqualInstancesMadeFromScratch(String shape) throws IOException {
        TileMap map = Samples.map(folder, shape, "", "");
        Random random = new Random(shape.hashCode());
        Camera camera = Viewer.camera(1, 0, 0);
        try (Viewer following = new Viewer(window, window.gl, Viewer.INSTANCING, map, 64, 3)) {
            following.settle(camera);
            for (int round = 0; round < 40; round++) {
                switch (random.nextInt(8)) {
                    case 0 -> map = map.withVisible(1 + random.nextInt(3), random.nextInt(3) > 0);
                    case 1 -> camera = Viewer.camera(1 + random.nextInt(2), random.nextInt(200), random.nextInt(100));
                    case 2 -> following.millis += 70;
                    default -> map = Samples.edited(map, random);
                }
                following.show(map);
                following.draw(camera);
                if (round % 10 == 9) {
                    try (Viewer fresh = new Viewer(window, window.gl, Viewer.INSTANCING, map)) {
                        fresh.millis = following.millis;
                        int[] expected = fresh.settle(camera);
                        while (!following.draw(camera)) {
                            following.work();
                        }
                        assertAlike(expected, following.pixels, shape.startsWith("hex") ? 150 : 0, "Round " + round);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"add", "multiply", "screen", "exclusion", "overlay"})
    void aBlendModeAboveParallaxAgreesAndPanningRedoesNoPageIfOpenGlHasIt(String mode) throws IOException {
        String sky =
                "<imagelayer id='8' parallaxx='0.5' repeatx='1' repeaty='1'><image source='tall.png'/></imagelayer>";
        TileMap map = Samples.map(folder, "orthogonal", " mode='" + mode + "'", sky);
        try (Viewer instanced = new Viewer(window, window.gl, Viewer.INSTANCING, map);
                Viewer paged = new Viewer(window, window.gl, Viewer.PAGES, map);
                Viewer plain = new Viewer(window, window.plain, Viewer.PAGES, map)) {
            int[] expected = plain.settle(Viewer.camera(1, 10, 10));
            for (Viewer viewer : List.of(paged, instanced)) {
                assertAlike(expected, viewer.settle(Viewer.camera(1, 10, 10)), 0, mode);
                assertEquals(!mode.equals("overlay"), viewer.draw(Viewer.camera(1, 14, 10)));
            }
        }
    }

    @Test
    void noLayerVanishesWhileInstancingTakesOverOrAnotherIsHidden() throws IOException {
        TileMap map = Samples.map(folder, "orthogonal", "", OBJECTS);
        Camera camera = Viewer.camera(1, 0, 0);
        try (Viewer viewer = new Viewer(window, window.gl, Viewer.PAGES, map)) {
            int[] expected = viewer.settle(camera);
            viewer.renderers.prefer(Viewer.INSTANCING);
            for (boolean finished = false; !finished; viewer.work()) {
                finished = viewer.draw(camera);
                assertAlike(expected, viewer.pixels, 0, "A frame of the handover");
            }
            viewer.show(map.withVisible(7, false));
            assertTrue(viewer.draw(camera));
            assertAlike(composed(map.withVisible(7, false), camera, 0), viewer.pixels, 0, "Without the objects");
        }
    }

    @Test
    void bothSurfacesDrawQuadsAsTheyAreDefined() {
        Random random = new Random(3);
        int[] noise = random.ints(20 * 10).map(Argb::premultiply).toArray();
        Bitmap bitmap = new Bitmap(20, 10, noise);
        Consumer<Quads> drawing = quads -> {
            quads.fill(0, 0, Window.WIDTH, Window.HEIGHT, 0xFF_204060);
            quads.fill(5, 7, 300, 1, 0x80_FFFF00);
            quads.draw(bitmap, -3, 30, 20, 10, Argb.WHITE);
            quads.draw(bitmap, 560, 370, 80, 40, 0xC0_FF80FF);
            quads.draw(bitmap, 100, 100, 10, 5, Argb.WHITE);
            quads.draw(new Quad(
                    bitmap, new Box(2, 3, 8, 4), new Box(200, 50, 24, 12), new Box(203, 51, 10, 9), Argb.WHITE));
        };
        int[] expected = new int[Window.WIDTH * Window.HEIGHT];
        drawing.accept(new Raster(new Box(0, 0, Window.WIDTH, Window.HEIGHT), expected));
        assertAlike(expected, window.frame(window.gl, drawing::accept), 0, "OpenGL");
        assertAlike(expected, window.frame(window.plain, drawing::accept), 0, "No OpenGL");
    }

    static int[] composed(TileMap map, Camera camera, long millis) {
        int[] pixels = Compositor.compose(
                Scenes.of(map).grounded(true).at(millis),
                camera.zoom(),
                camera.left(),
                camera.top(),
                camera.width(),
                camera.height());
        return Arrays.stream(pixels).map(pixel -> pixel & 0xFF_FFFF).toArray();
    }

    /** {@code strays} allows for samples of turned tiles that fall on the very edge of a texel. */
    static void assertAlike(int[] expected, int[] actual, int strays, String what) {
        int[] unlike = IntStream.range(0, expected.length)
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(shift ->
                                Math.abs(((expected[i] >> shift) & 0xFF) - ((actual[i] >> shift) & 0xFF)) > ROUNDING))
                .toArray();
        assertTrue(
                unlike.length <= strays,
                () -> "%s: %d pixels differ, first %06X for %06X at %d,%d"
                        .formatted(
                                what,
                                unlike.length,
                                actual[unlike[0]],
                                expected[unlike[0]],
                                unlike[0] % Window.WIDTH,
                                unlike[0] / Window.WIDTH));
    }
}
