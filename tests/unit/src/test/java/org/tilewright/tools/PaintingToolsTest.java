package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.tools.ToolRig.SQUARES;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.Maps;

class PaintingToolsTest {
    private static final TileRect ALL = new TileRect(0, 0, ToolRig.SIDE, ToolRig.SIDE);

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aFastStrokeAndALineAreTheSameUnbrokenCells(Grid grid) {
        Random random = new Random(8);
        for (int round = 0; round < 12; round++) {
            int[] at = random.ints(4, 1, ToolRig.SIDE - 1).toArray();
            ToolRig stroke = new ToolRig(grid).drag(at[0], at[1], at[2], at[3]);
            ToolRig line = new ToolRig(grid).tool("line").drag(at[0], at[1], at[2], at[3]);
            Set<TilePoint> cells = stroke.tiles().keySet();

            assertEquals(cells, stroke.joined(new TilePoint(at[0], at[1]), cells, 1));
            assertTrue(cells.contains(new TilePoint(at[2], at[3])));
            assertEquals(stroke.tiles(), line.tiles());
            assertEquals(
                    List.of(List.of("Paint"), List.of("Line")),
                    List.of(stroke.history().names(), line.history().names()));
        }
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aStampLooksTheSameWhereverItLands(Grid grid) {
        Set<Map<PixelPoint, Long>> looks = new HashSet<>();
        for (TilePoint cell : ToolRig.cellsOf(new TileRect(15, 15, 2, 2))) {
            ToolRig rig = new ToolRig(grid);
            rig.session.selectStamp(Stamp.of(
                    3, LongStream.range(0, 9).map(id -> Maps.tile((int) id)).toArray()));
            looks.add(rig.click(cell.x(), cell.y()).lookFrom(cell.x(), cell.y()));
        }

        assertEquals(List.of(9), looks.stream().map(Map::size).toList());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void theBucketAndTheWandTakeTheCellsThatShareSides(Grid grid) {
        Random random = new Random(3);
        ToolRig rig = new ToolRig(grid).fill(Maps.PROPS, ALL, 1);
        rig.run(session -> session.edit(
                "Rocks",
                edit -> IntStream.range(0, 450)
                        .forEach(i -> edit.set(
                                Maps.PROPS,
                                random.nextInt(ToolRig.SIDE),
                                random.nextInt(ToolRig.SIDE) | 16,
                                Maps.tile(2)))));
        Map<TilePoint, Long> before = rig.tiles();
        for (TilePoint start :
                List.of(new TilePoint(3, 3), new TilePoint(15, 16), new TilePoint(31, 23), new TilePoint(16, 31))) {
            Set<TilePoint> expected = rig.joined(start, withTile(before, before.get(start)), 2);

            assertEquals(expected, rig.tool("wand").click(start.x(), start.y()).selected());
            rig.history().undo();
            assertEquals(
                    expected,
                    withTile(rig.tool("bucket").click(start.x(), start.y()).tiles(), Maps.tile(0)));
            rig.history().undo();
        }
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aShapeShowsBeforeTheReleaseAndItsOutlineHoldsAFillIn(Grid grid) {
        for (String tool : List.of("rectangle", "ellipse")) {
            ToolRig solid = new ToolRig(grid)
                    .tool(tool)
                    .moveTo(25, 30)
                    .run(EditSession::press)
                    .moveTo(5, 7);
            TileMap shown = solid.session.proposals().outlook().orElseThrow().after();
            assertSame(solid.first, solid.session.map());
            solid.run(EditSession::release);

            assertEquals(shown, solid.session.map());
            assertEquals(
                    new TileRect(5, 7, 21, 24),
                    solid.session.tileLayer().cells().filledBounds());
            assertEquals(
                    21 * 24 * (tool.equals("ellipse") ? Math.PI / 4 : 1),
                    solid.tiles().size(),
                    16);

            ToolRig hollow = new ToolRig(grid)
                    .tool(tool)
                    .brush(brush -> brush.withHollow(true))
                    .drag(25, 30, 5, 7);
            assertTrue(hollow.tiles().size() < solid.tiles().size() / 3);
            assertEquals(solid.tiles(), hollow.tool("bucket").click(15, 18).tiles());
        }
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aRoundBrushIsRoundOnTheScreenAndTheEraserHasItsShape(Grid grid) {
        ToolRig rig = new ToolRig(grid).brush(brush -> brush.withSize(7).withRound(true));
        Set<TilePoint> previewed = ToolRig.cellsOf(ALL).stream()
                .filter(cell -> rig.moveTo(20, 21).session.preview().shape().contains(cell.x(), cell.y()))
                .collect(Collectors.toSet());
        Set<TilePoint> painted = rig.click(20, 21).tiles().keySet();
        PixelPoint centre = rig.centreOf(new TilePoint(20, 21));
        Map<Boolean, DoubleSummaryStatistics> distances = ToolRig.cellsOf(ALL).stream()
                .collect(Collectors.partitioningBy(
                        painted::contains,
                        Collectors.summarizingDouble(cell -> Math.hypot(
                                rig.centreOf(cell).x() - centre.x(),
                                rig.centreOf(cell).y() - centre.y()))));

        assertEquals(37, painted.size());
        assertEquals(previewed, painted);
        assertTrue(distances.get(true).getMax() < distances.get(false).getMin());
        assertEquals(Map.of(), rig.tool("eraser").click(20, 21).tiles());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void everyToolKeepsWithinTheSelectionAndOffLockedLayers(Grid grid) {
        TileRect selection = new TileRect(10, 10, 8, 8);
        for (String tool : List.of("stamp", "line", "rectangle", "ellipse", "bucket", "eraser")) {
            ToolRig rig =
                    new ToolRig(grid).fill(Maps.PROPS, ALL, 1).select(selection).brush(brush -> brush.withSize(5));
            Set<TilePoint> changed = ToolRig.cellsOf(ALL);
            changed.removeAll(withTile(rig.tool(tool).drag(12, 12, 30, 30).tiles(), Maps.tile(1)));

            assertTrue(!changed.isEmpty() && ToolRig.cellsOf(selection).containsAll(changed), tool);
            assertEquals(3, rig.history().position(), tool);

            rig.history().undo();
            rig.run(session -> session.edit(
                    "Lock",
                    edit -> edit.change(map -> map.with(map.layer(Maps.PROPS)
                            .withInfo(map.layer(Maps.PROPS).info().withLocked(true))))));
            assertEquals(Optional.of("Lock"), rig.drag(12, 12, 30, 30).history().undoName(), tool);
        }
    }

    @ParameterizedTest
    @CsvSource({"ORTHOGONAL,1,4,9,16", "STAGGERED,1,4,9,16", "HEXAGONAL,1,3,7,12"})
    void aPlainBrushHasTheShapeOfItsCells(Orientation orientation, int one, int two, int three, int four) {
        assertEquals(
                List.of(one, two, three, four),
                IntStream.rangeClosed(1, 4)
                        .mapToObj(size -> new ToolRig(ToolRig.gridOf(orientation, false, false))
                                .brush(brush -> brush.withSize(size))
                                .click(9, 9)
                                .tiles()
                                .size())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void randomModeFollowsProbabilitiesAndPaintsWhatItShowed(Grid grid) {
        TileMap map = Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE)
                .withEmbeddedTilesets(old ->
                        Tileset.of(old.name(), 8, 8, old.info(), Map.of(1, weighing(3), 2, weighing(0)), List.of()));
        ToolRig rig = new ToolRig(map).brush(brush -> brush.withRandom(true).withSize(3));
        rig.session.selectStamp(Stamp.of(4, Maps.tile(0), Maps.tile(1), Maps.tile(2), Cell.EMPTY));
        Stamp shown = rig.moveTo(5, 5).session.preview().stamp();

        assertEquals(
                shown.parts().get(0).cells(),
                rig.click(5, 5).session.tileLayer().cells());
        Map<TilePoint, Long> tiles = rig.tool("rectangle").drag(0, 0, 39, 39).tiles();
        assertEquals(1600, tiles.size());
        assertEquals(1200, withTile(tiles, Maps.tile(1)).size(), 60);
        assertEquals(Set.of(), withTile(tiles, Maps.tile(2)));
        assertNotEquals(tiles, rig.drag(0, 0, 39, 39).tiles());
    }

    @Test
    void shiftClicksDrawLinesUntilShiftIsLetGo() {
        ToolRig rig = new ToolRig(SQUARES).hold(Modifier.SHIFT).click(1, 1);
        assertEquals(List.of(), rig.history().names());

        rig.click(5, 1).click(5, 5).hold().click(20, 20);

        assertEquals(List.of("Line", "Line", "Paint"), rig.history().names());
        assertEquals(10, rig.tiles().size());
    }

    @Test
    void aLineThatWaitsForItsSecondClickEndsWithEscapeOrTheOtherButton() {
        ToolRig rig = new ToolRig(SQUARES).tool("line").click(1, 1).moveTo(9, 9);
        assertTrue(rig.session.cancel());
        assertFalse(rig.session.cancel());
        rig.click(2, 2).rightDrag(7, 7, 7, 7).click(3, 3).click(3, 6);

        assertEquals(ToolRig.cellsOf(new TileRect(3, 3, 1, 4)), rig.tiles().keySet());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void ctrlAndShiftClicksDrawACircle(Grid grid) {
        ToolRig rig = new ToolRig(grid)
                .hold(Modifier.SHIFT, Modifier.CONTROL)
                .click(20, 20)
                .click(26, 20);
        PixelPoint centre = rig.centreOf(new TilePoint(20, 20));
        double radius = rig.centreOf(new TilePoint(26, 20)).x() - centre.x();
        double expected = Math.hypot(radius, rig.centreOf(new TilePoint(26, 20)).y() - centre.y());

        assertEquals(List.of("Circle"), rig.history().names());
        rig.lookFrom(20, 20).keySet().forEach(place -> assertEquals(expected, Math.hypot(place.x(), place.y()), 130));
    }

    @Test
    void aLineSetsALargerStampSideBySide() {
        ToolRig rig = new ToolRig(SQUARES).tool("line");
        rig.session.selectStamp(Stamp.of(2, Maps.tile(1), Maps.tile(2)));

        assertEquals(3, withTile(rig.drag(1, 0, 6, 0).tiles(), Maps.tile(2)).size());
        assertEquals(6, rig.tiles().size());
    }

    @Test
    void shiftEvensAShapeAndCtrlCentresIt() {
        ToolRig rig = new ToolRig(SQUARES)
                .tool("rectangle")
                .hold(Modifier.SHIFT, Modifier.CONTROL)
                .drag(10, 10, 13, 11);

        assertEquals(ToolRig.cellsOf(new TileRect(7, 7, 7, 7)), rig.tiles().keySet());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void shiftFillsTheSelectionAndErasesOnAllLayers(Grid grid) {
        TileRect area = new TileRect(2, 2, 9, 9);
        ToolRig rig = new ToolRig(grid)
                .fill(Maps.GROUND, area, 1)
                .fill(Maps.PROPS, new TileRect(5, 2, 1, 9), 1)
                .select(area);

        assertEquals(
                81,
                withTile(rig.tool("bucket").hold(Modifier.SHIFT).click(30, 30).tiles(), Maps.tile(0))
                        .size());
        rig.tool("eraser").rightDrag(0, 0, 20, 4).hold().rightDrag(0, 5, 20, 5);
        assertEquals(
                List.of(54, 45),
                List.of(
                        ToolRig.tiles(rig.session.map(), Maps.GROUND).size(),
                        rig.tiles().size()));
        assertEquals(
                44,
                rig.tool("stamp")
                        .drag(rig.session::pressToErase, 8, 8, 8, 8)
                        .tiles()
                        .size());
    }

    private static TileInfo weighing(double probability) {
        return new TileInfo(probability, null, null, null, List.of(), CustomData.NONE);
    }

    private static Set<TilePoint> withTile(Map<TilePoint, Long> tiles, long tile) {
        return tiles.keySet().stream().filter(cell -> tiles.get(cell) == tile).collect(Collectors.toSet());
    }
}
