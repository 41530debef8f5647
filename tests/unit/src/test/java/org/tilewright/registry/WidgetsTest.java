package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.BlockText;
import org.tilewright.testing.Swatch;
import org.tilewright.testing.Ui;

class WidgetsTest {
    private static final Art RED = Art.of(new Bitmap(1, 1, new int[] {Ui.RED}));

    private final Ui ui = new Ui(200, 200);
    private final List<String> events = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"1", "2"})
    void aNineSliceKeepsItsBorder(int scale) {
        int[] pixels = {Ui.RED, Ui.GREEN, Ui.RED, Ui.GREEN, Ui.BLUE, Ui.GREEN, Ui.RED, Ui.GREEN, Ui.RED};
        ui.resize(200, 200, scale);
        ui.add(new Image(Art.sliced(new Bitmap(3, 3, pixels), 1)), 50, 30);
        ui.frame();
        assertEquals(4 * scale * scale, count(Ui.RED));
        assertEquals(48 * 28 * scale * scale, count(Ui.BLUE));
    }

    @ParameterizedTest
    @CsvSource({"1", "1.25", "1.5", "2"})
    void shapesAreDrawnForTheScaleSoStraightEdgesHaveNoBlur(double scale) {
        ui.resize(200, 200, scale);
        ui.add(new Image(Shapes.roundedBox(6, Ui.RED, Ui.BLUE)), 60, 60);
        ui.frame();
        int line = (int) Math.round(scale);
        int middle = (int) (30 * scale);
        for (int x = 0; x < middle; x++) {
            assertEquals(x < line ? Ui.BLUE : Ui.RED, ui.surface.pixel(x, middle));
        }
        assertEquals(0, ui.surface.pixel(0, 0));
    }

    @Test
    void anImageIsLaidOutAndDrawnWhenItArrivesAndAnOlderRequestIsIgnored() throws InterruptedException {
        Image image = ui.add(Look.group(LineLayout.ROW), 100, 100).add(new Image(null));
        CompletableFuture<Art> older = new CompletableFuture<>();
        CompletableFuture<Art> newer = new CompletableFuture<>();
        image.load(older);
        image.load(newer);
        ui.frame();
        Thread loader = new Thread(() -> newer.complete(Art.of(new Bitmap(2, 1, new int[] {Ui.BLUE, Ui.BLUE}))));
        loader.start();
        loader.join();
        assertTrue(ui.frame());
        assertEquals(2, count(Ui.BLUE));
        older.complete(RED);
        assertFalse(ui.frame());
    }

    @Test
    void artThatIsSetShowsInPlaceOfArtThatWasOnItsWay() {
        Image image = ui.add(new Image(null), 16, 16);
        CompletableFuture<Art> late = new CompletableFuture<>();
        image.load(late);
        image.setArt(RED);
        late.complete(Art.of(new Bitmap(1, 1, new int[] {Ui.BLUE})));
        ui.frame();
        assertEquals(16 * 16, count(Ui.RED));
    }

    @Test
    void anImageThatArrivesWhileInactiveShowsLaterAndOneThatFailsIsReported() {
        Image image = ui.add(new Image(null), 16, 16);
        image.setActive(false);
        image.load(CompletableFuture.completedFuture(RED));
        image.setActive(true);
        ui.frame();
        assertEquals(16 * 16, count(Ui.RED));
        image.load(CompletableFuture.failedFuture(new IOException("badge.png is missing")));
        ui.frame();
        assertTrue(ui.log.failures.get(0).contains("badge.png is missing"));
        assertEquals(Argb.WHITE, ui.surface.pixel(8, 8));
    }

    @Test
    void wrappedTextGetsItsHeightFromItsWidthInTheSameFrame() {
        Node column = ui.add(Look.group(LineLayout.COLUMN), 10 * BlockText.WIDTH, 200);
        column.add(new Label("x".repeat(25))).setWraps(true);
        Node below = column.add(new Node());
        ui.frame();
        assertEquals(3 * BlockText.HEIGHT, below.position(Axis.Y));
        column.setSize(5 * BlockText.WIDTH, 200);
        ui.frame();
        assertEquals(5 * BlockText.HEIGHT, below.position(Axis.Y));
    }

    @ParameterizedTest
    @CsvSource({"abcdefgh,abc…", "abcd,abcd", "ab😀cdef,ab…", "abe\u0301cdef,ab…"})
    void textThatIsTooWideEndsInAnEllipsisBetweenWholeCharacters(String text, String shown) {
        ui.add(new Label(text), 4 * BlockText.WIDTH, 12);
        ui.frame();
        assertEquals(List.of(shown), ui.text.rasterized);
    }

    @Test
    void shapeMasksNestPastEightLevelsAndKeepThePointerOutOfTheirCorners() {
        Node inner = ui.add(new Node(), 40, 40);
        for (int level = 0; level < 12; level++) {
            inner = inner.add(new ShapeMask(Shapes.roundedBox(level == 3 ? 19 : 1)));
            inner.setAnchor(Anchor.FILL);
        }
        listen(inner.add(Swatch.at(-10, -10, 100, 100, Ui.RED)), "disc");
        ui.frame();
        assertEquals(
                List.of(0, Ui.RED, 0),
                Stream.of(3, 20, 45).map(at -> ui.surface.pixel(at, at)).toList());
        assertEquals(
                List.of(false, true, false),
                Stream.of(3, 20, 45).map(at -> ui.pointer.moveTo(at, at)).toList());
    }

    @Test
    void theTopmostUnmaskedHandlerGetsThePointerAndKeepsItUntilTheRelease() {
        listen(ui.root.add(Swatch.at(0, 0, 100, 100, Ui.RED)), "lower");
        listen(ui.add(new RectMask(Insets.NONE), 50, 50).add(Swatch.at(10, 10, 100, 100, Ui.BLUE)), "upper");
        ui.root.add(Swatch.at(0, 0, 200, 200, 0x40_FFFFFF));
        ui.frame();
        ui.click(70, 70);
        ui.pointer.moveTo(20, 20);
        ui.pointer.press();
        assertTrue(ui.pointer.moveTo(150, 150));
        ui.pointer.release();
        assertEquals(
                List.of(
                        "lower pressed 70.0",
                        "lower released true",
                        "upper pressed 10.0",
                        "upper dragged 140.0",
                        "upper released false"),
                events);
        assertFalse(ui.pointer.moveTo(150, 150) || ui.pointer.press() || ui.pointer.scroll(0, 5));
    }

    @Test
    void aButtonActsOnAWholeClickAndItsStatesRebuildNoQuads() {
        Button button = ui.add(new Button(new Label("Go"), () -> events.add("go")), 40, 24);
        ui.frame();
        ui.pointer.moveTo(5, 5);
        ui.pointer.press();
        ui.pointer.moveTo(100, 100);
        ui.pointer.release();
        button.setEnabled(false);
        ui.click(5, 5);
        assertEquals(List.of(), events);
        button.setEnabled(true);
        ui.click(5, 5);
        ui.frame();
        assertEquals(List.of("go"), events);
        assertEquals(List.of("Go"), ui.text.rasterized);
        assertEquals(Argb.premultiply(Look.WASH), ui.surface.pixel(5, 5));
    }

    @Test
    void aSliderFollowsThePointerToItsEndsAndTellsOnlyOfTheUsersChanges() {
        Slider slider = ui.add(new Slider(value -> events.add("" + value)), 112, 24);
        slider.setValue(0.9);
        ui.frame();
        ui.pointer.moveTo(31, 10);
        ui.pointer.press();
        ui.pointer.moveTo(190, 150);
        ui.pointer.moveTo(-20, 10);
        assertEquals(List.of("0.25", "1.0", "0.0"), events);
    }

    @Test
    void aPressWhoseReleaseNeverCameIsCancelledByTheNext() {
        listen(ui.root.add(Swatch.at(0, 0, 50, 50, Ui.RED)), "first");
        ui.frame();
        ui.pointer.moveTo(5, 5);
        ui.pointer.press();
        ui.pointer.press();
        assertEquals(List.of("first pressed 5.0", "first released false", "first pressed 5.0"), events);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "0,2", "1,1", "1,1.5", "1,2"})
    void aBoxWithSharpCornersHasItsOwnFill(double radius, double scale) {
        ui.resize(200, 200, scale);
        ui.add(new Image(Shapes.roundedBox(radius, Ui.RED, Ui.BLUE)), 60, 60);
        ui.frame();
        int middle = (int) (30 * scale);
        assertEquals(Ui.BLUE, ui.surface.pixel(0, middle));
        assertEquals(Ui.RED, ui.surface.pixel(middle, middle));
    }

    @Test
    void nodesThatAreEqualAreStillTwo() {
        class Twin extends Node {
            @Override
            public boolean equals(Object other) {
                return other instanceof Twin;
            }

            @Override
            public int hashCode() {
                return 0;
            }
        }
        Twin left = ui.add(new Twin(), 50, 50);
        Twin right = ui.add(new Twin(), 50, 50);
        right.setOffset(50, 0);
        listen(left, "left");
        listen(right, "right");
        ui.frame();
        ui.pointer.moveTo(5, 5);
        ui.pointer.press();
        ui.pointer.moveTo(55, 5);
        ui.pointer.release();
        assertEquals(List.of("left pressed 5.0", "left dragged 55.0", "left released false"), events);
        left.add(new Node());
        Node stranger = right.add(new Node());
        assertThrows(IllegalArgumentException.class, () -> left.remove(stranger));
    }

    private void listen(Node node, String name) {
        node.setPointerHandler(new PointerHandler() {
            @Override
            public void pressed(double x, double y) {
                events.add(name + " pressed " + x);
            }

            @Override
            public void dragged(double x, double y) {
                events.add(name + " dragged " + x);
            }

            @Override
            public void released(boolean inside) {
                events.add(name + " released " + inside);
            }
        });
    }

    private long count(int colour) {
        return Arrays.stream(ui.surface.pixels())
                .filter(pixel -> pixel == colour)
                .count();
    }
}
