package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Swatch;
import org.tilewright.testing.Ui;

class ScrollingTest {
    private final Ui ui = new Ui(100, 100);
    private final Swatch content = new Swatch(Ui.RED);
    private final List<Integer> bound = new ArrayList<>();
    private int rowsMade;

    @Test
    void theWheelScrollsToTheEndAndNoFurtherWithoutLayoutOrRebuild() {
        ScrollView view = view(Movement.CLAMPED, 250);
        int measured = content.measured;
        ui.pointer.moveTo(50, 50);
        assertTrue(ui.pointer.scroll(0, 400));
        assertFalse(ui.pointer.scroll(30, 0));
        ui.frame();
        assertEquals(150, view.scrollPosition(Axis.Y));
        assertEquals(new Box(0, -150, 100, 250), content.place());
        assertEquals(List.of(measured, 1), List.of(content.measured, content.populated));
        assertFalse(ui.frame());
    }

    @Test
    void theBarCanBeDraggedAndGoesWhenTheContentShrinksToFit() {
        ScrollView view = view(Movement.CLAMPED, 200);
        assertNotEquals(Ui.RED, ui.surface.pixel(95, 25));
        ui.pointer.moveTo(95, 25);
        ui.pointer.press();
        ui.pointer.moveTo(95, 45);
        ui.pointer.moveTo(95, 55);
        ui.frame();
        ui.pointer.moveTo(95, 65);
        ui.pointer.release();
        assertEquals(80, view.scrollPosition(Axis.Y));
        content.setHints(SizeHint.of(Sizes.UNSET, Sizes.exactly(100)));
        ui.frame();
        assertEquals(0, view.scrollPosition(Axis.Y));
        assertTrue(Arrays.stream(ui.surface.pixels()).allMatch(pixel -> pixel == Ui.RED));
    }

    @Test
    void aFlingKeepsItsShareOfSpeedEachSecondAndThenAsksForNoMoreFrames() {
        ScrollView view = view(Movement.CLAMPED, 100_000);
        drag(90, 40);
        ui.pointer.release();
        double first = travelOver(view, 1000);
        double second = travelOver(view, 1000);
        assertTrue(first > 100);
        assertEquals(0.135, second / first, 0.001);
        travelOver(view, 5000);
        assertFalse(ui.frame());
    }

    @ParameterizedTest
    @CsvSource({"FREE,-50,-50", "CLAMPED,0,0", "ELASTIC,-21.57,0"})
    void draggingPastTheStart(Movement movement, double held, double atRest) {
        ScrollView view = view(movement, 300);
        drag(20, 70);
        assertEquals(held, view.scrollPosition(Axis.Y), 0.01);
        ui.clock.advance(500);
        ui.pointer.release();
        travelOver(view, 1000);
        assertEquals(atRest, view.scrollPosition(Axis.Y));
        assertFalse(ui.frame());
    }

    @Test
    void aListOfAHundredThousandHasOnlyTheRowsInViewAndBindsOnlyThoseThatEnter() {
        RecyclingList<Swatch> list = list(100_000);
        list.scrollTo(Axis.Y, 20 * 70_000);
        ui.frame();
        bound.clear();
        list.scrollTo(Axis.Y, 20 * 70_001 + 5);
        ui.frame();
        assertEquals(List.of(70_006), bound);
        assertEquals(6, rowsMade);
        assertEquals(
                List.of(70_001, 70_002, 70_006),
                Stream.of(14, 15, 99).map(this::itemAt).toList());
        assertFalse(ui.frame());
    }

    @Test
    void aListThatShrinksOrGrowsShowsItsNewItemsInOneFrame() {
        RecyclingList<Swatch> list = list(1_000);
        list.scrollTo(Axis.Y, 1e9);
        ui.frame();
        assertEquals(999, itemAt(99));
        list.setCount(2);
        ui.frame();
        assertEquals(List.of(0, 1, 0), List.of(itemAt(0), itemAt(39), ui.surface.pixel(5, 40)));
        list.setCount(0);
        ui.frame();
        list.setCount(50);
        ui.frame();
        assertEquals(4, itemAt(99));
        assertEquals(List.of(), ui.log.failures);
    }

    @Test
    void aPositionThatIsNoNumberIsRefused() {
        ScrollView view = view(Movement.CLAMPED, 250);
        assertThrows(IllegalArgumentException.class, () -> view.scrollTo(Axis.Y, Double.NaN));
        assertFalse(ui.frame());
    }

    @Test
    void contentThatIsLargerOnlyByARoundingErrorShowsNoBar() {
        view(Movement.CLAMPED, Math.nextUp(100.0));
        assertTrue(Arrays.stream(ui.surface.pixels()).allMatch(pixel -> pixel == Ui.RED));
    }

    private ScrollView view(Movement movement, double height) {
        content.setHints(SizeHint.of(Sizes.UNSET, Sizes.exactly(height)));
        ScrollView view = ui.add(new ScrollView(content, movement, Axis.Y), 100, 100);
        ui.frame();
        return view;
    }

    private RecyclingList<Swatch> list(int count) {
        RecyclingList<Swatch> list = new RecyclingList<>(
                20,
                () -> {
                    rowsMade++;
                    return new Swatch(0);
                },
                (row, item) -> {
                    bound.add(item);
                    row.setColour(0xFF_000000 | item);
                });
        ui.add(list, 100, 100).setCount(count);
        ui.frame();
        return list;
    }

    private int itemAt(int y) {
        return ui.surface.pixel(5, y) ^ 0xFF_000000;
    }

    private void drag(int fromY, int toY) {
        ui.pointer.moveTo(50, fromY);
        ui.pointer.press();
        ui.clock.advance(50);
        ui.pointer.moveTo(50, toY);
        ui.frame();
    }

    private double travelOver(ScrollView view, int millis) {
        double start = view.scrollPosition(Axis.Y);
        for (int passed = 0; passed < millis; passed += 10) {
            ui.clock.advance(10);
            ui.frame();
        }
        return view.scrollPosition(Axis.Y) - start;
    }
}
