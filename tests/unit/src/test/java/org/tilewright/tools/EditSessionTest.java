package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.tools.internal.Tools;

class EditSessionTest {
    private final Tools tools = new Product().tools;
    private final TileMap blank = Maps.blank(40, 40);
    private final EditSession session = sessionFor(blank);

    @Test
    void aToolThatThrowsInADragEndsItsStrokeAndOneThatGivesNullIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> tools.addTool(new Clumsy(null)));
        tools.addTool(new Clumsy(tools.all().get(0).icon()));
        session.selectTool("clumsy");
        session.movePointer(new TilePoint(1, 1), new PixelPoint(8, 8));
        session.movePointer(new TilePoint(1, 1), new PixelPoint(9, 8));
        drag(session::press, 1, 1, 5, 1);
        tools.removeTool(session.tool().orElseThrow());
        drag(session::press, 1, 3, 1, 3);

        session.accelerator().history().undo();
        assertEquals(1, session.map().tileLayer(Maps.PROPS).cells().filledCount());
        assertEquals(Optional.of("Trip"), session.accelerator().history().undoName());
    }

    @Test
    void startsWithTheStampBrushOnTheTopLayerThatCanBePainted() {
        List<Layer> layers = new ArrayList<>(blank.layers());
        layers.add(new ObjectLayer(LayerInfo.named(9, "spawns"), List.of()));

        EditSession started = sessionFor(new TileMap(blank.grid(), blank.tilesets(), layers));

        assertEquals("Stamp Brush", started.tool().orElseThrow().name());
        assertEquals(Maps.PROPS, started.layer().orElseThrow().id());
        assertEquals(Maps.tile(0), started.stamp().get(0, 0));
        IntStream.of(1, 1, -1, -1, -1).forEach(started.layers()::step);
        assertEquals(Maps.GROUND, started.layer().orElseThrow().id());
    }

    @ParameterizedTest
    @CsvSource({"0,0,39,39,40", "39,3,0,17,40", "5,39,9,0,40", "-20,7,60,7,40", "3,3,3,3,1"})
    void aFastStrokeLeavesNoGapsAndIsOneStep(int x1, int y1, int x2, int y2, int painted) {
        drag(session::press, x1, y1, x2, y2);

        CellGrid cells = session.map().tileLayer(Maps.PROPS).cells();
        assertEquals(painted, cells.filledCount());
        boolean wide = Math.abs(x2 - x1) >= Math.abs(y2 - y1);
        assertEquals(
                painted,
                IntStream.range(0, 40)
                        .filter(i -> !cells.matches(
                                CellGrid.empty(16), wide ? new TileRect(i, 0, 1, 40) : new TileRect(0, i, 40, 1)))
                        .count());
        session.accelerator().history().undo();
        assertSame(blank, session.map());
    }

    @Test
    void captureTakesFlipsAndSwitchesToTheBrushWhoseEmptyCellsChangeNothing() {
        long flipped = Maps.tile(5) | Cell.FLIP_VERTICAL;
        session.accelerator()
                .begin("Set up")
                .set(Maps.PROPS, 0, 0, flipped)
                .set(Maps.PROPS, 2, 0, Maps.tile(6))
                .fill(Maps.PROPS, new TileRect(0, 9, 5, 1), Maps.tile(1))
                .commit();
        session.selectTool("org.tilewright.eraser");
        drag(session::press, 4, 9, 4, 9);

        session.selectTool("org.tilewright.select");
        drag(session::pressToCapture, 2, 0, -5, -5);
        drag(session::press, 2, 9, 2, 9);

        assertArrayEquals(
                new long[] {Maps.tile(1), flipped, Maps.tile(1), Maps.tile(6), Cell.EMPTY},
                Maps.cells(session.map(), Maps.PROPS, new TileRect(0, 9, 5, 1)));
    }

    @Test
    void layersThatAreHiddenOrInALockedGroupRefusePaintAndSayWhy() {
        LayerInfo locked = LayerInfo.named(7, "group").withLocked(true);
        TileMap map = new TileMap(blank.grid(), blank.tilesets(), List.of(new GroupLayer(locked, blank.layers())));
        assertEquals(Optional.of("Layer \"props\" is locked"), sessionFor(map).refusal());

        session.edit("Hide Layer", edit -> edit.setVisible(Maps.PROPS, false));
        drag(session::press, 0, 0, 5, 5);

        assertEquals(Optional.of("Layer \"props\" is hidden"), session.refusal());
        assertEquals(Optional.of("Hide Layer"), session.accelerator().history().undoName());
    }

    @Test
    void aLargeStampStillLeavesNoGapsAndAHugeOneIsPlacedByAWorker() {
        ManualOwner owner = new ManualOwner();
        ManualExecutor workers = new ManualExecutor();
        EditSession wide = new EditSession(new Accelerators().create(Maps.blank(900, 900), owner), tools, workers);
        IntFunction<Stamp> square = side -> Stamp.of(
                side,
                LongStream.generate(() -> Maps.tile(1))
                        .limit((long) side * side)
                        .toArray());
        wide.selectStamp(square.apply(100));
        wide.movePointer(new TilePoint(50, 50));
        wide.press();
        wide.movePointer(new TilePoint(777, 50));
        wide.release();
        assertEquals(827 * 100, wide.accelerator().index().occupiedCells(Maps.PROPS));

        wide.selectStamp(square.apply(200));
        for (int x : new int[] {400, 401}) {
            wide.movePointer(new TilePoint(x, 400));
            workers.runAll();
        }
        assertEquals(827 * 100, wide.accelerator().index().occupiedCells(Maps.PROPS));
        wide.press();

        assertEquals(827 * 100 + 200 * 200, wide.accelerator().index().occupiedCells(Maps.PROPS));
        assertEquals(Maps.tile(1), wide.tileLayer().cells().get(500, 400));
    }

    private void drag(Runnable press, int x1, int y1, int x2, int y2) {
        session.movePointer(new TilePoint(x1, y1));
        press.run();
        session.movePointer(new TilePoint(x2, y2));
        session.release();
    }

    private EditSession sessionFor(TileMap map) {
        return new EditSession(new Accelerators().create(map, Owner.thisThread()), tools);
    }

    /** Paints where it is pressed, and fails anywhere else. */
    private record Clumsy(URL icon) implements Tool {
        @Override
        public String id() {
            return "clumsy";
        }

        @Override
        public String name() {
            return "Clumsy";
        }

        @Override
        public int order() {
            return 9000;
        }

        @Override
        public boolean usesStamp() {
            return false;
        }

        @Override
        public boolean followsPixels() {
            throw new IllegalStateException("Clumsy cannot say");
        }

        @Override
        public Preview preview(EditSession session, TilePoint cell) {
            return Preview.NONE;
        }

        @Override
        public Optional<Gesture> press(EditSession session, TilePoint start) {
            return Optional.of(new Stroke(
                    session,
                    this,
                    "Trip",
                    start,
                    1,
                    (edit, cell) -> edit.set(cell.equals(start) ? Maps.PROPS : 99, cell.x(), cell.y(), Maps.tile(1))));
        }
    }
}
