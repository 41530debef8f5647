package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.tools.ToolRig.SQUARES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Orientation;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.terrain.Labelling;
import org.tilewright.rules.internal.terrain.Terrain;
import org.tilewright.rules.internal.terrain.TerrainSheets;
import org.tilewright.rules.internal.terrain.WangLabel;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** Paints terrains with the session's tools, and judges seams by where the tiles' corners and sides are drawn. */
class TerrainTest {
    private static final int SIDE = ToolRig.SIDE;
    private static final int SEA = 1;
    private static final int SAND = 2;
    private static final int GRASS = 3;

    static Stream<Arguments> gridsAndKinds() {
        return ToolRig.grids()
                .filter(grid -> grid.getPayload().orientation() != Orientation.HEXAGONAL
                        && !grid.getPayload().infinite())
                .flatMap(grid -> Stream.of(WangSet.Kind.values()).map(kind -> Arguments.of(grid, kind)));
    }

    @ParameterizedTest
    @MethodSource("gridsAndKinds")
    void withACompleteSetEveryPaintedTerrainMeetsItsNeighbours(Grid grid, WangSet.Kind kind) {
        ToolRig rig = rigWith(grid, set(kind, 2, everyLabel(kind, SEA, SAND)), Set.of());
        paintAtRandom(rig, 2, new Random(kind.ordinal()));

        assertEquals(List.of(), rig.failures);
        assertEquals(0, seamsIn(rig));
        assertTrue(Set.copyOf(LongStream.of(Maps.cells(rig.session.map(), Maps.PROPS, grid.area()))
                                .boxed()
                                .toList())
                        .size()
                > 12);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aChainOfTerrainsIsBridgedByTheOneBetween(int seed) {
        ToolRig rig = rigWith(SQUARES, chain(), Set.of());
        paintAtRandom(rig, GRASS, new Random(seed));

        assertEquals(List.of(), rig.failures);
        assertEquals(0, seamsIn(rig));
    }

    @Test
    void aCornerOfGrassInTheSeaChangesTwoRingsAndJustWhatThePreviewShowed() {
        ToolRig rig = flooded(rigWith(SQUARES, chain(), Set.of()));
        TileMap before = rig.session.map();
        rig.session.selectMaterial(new Terrain(1, 0, GRASS));
        rig.tool("terrain").session.movePointer(new TilePoint(10, 10), new PixelPoint(81, 81));
        Preview preview = rig.session.preview();
        rig.run(EditSession::press).run(EditSession::release);

        TileRect rings = new TileRect(8, 8, 4, 4);
        assertEquals(Region.of(rings), Region.between(cellsOf(before), cellsOf(rig.session.map())));
        assertEquals(
                preview.stamp().parts().get(0).cells(),
                Cells.within(Region.of(rings), cellsOf(rig.session.map()), Progress.IGNORED));
        assertEquals(List.of("Fill", "Paint Terrain"), rig.history().names());

        rig.run(EditSession::press).run(EditSession::release);
        assertEquals(2, rig.history().names().size());
    }

    @Test
    void whereNoTileFitsTheCellStaysAndIsMarked() {
        List<Long> labels = new ArrayList<>(everyLabel(WangSet.Kind.CORNER, SEA, SAND));
        labels.removeIf(label -> WangLabel.at(label, 3) == SAND);
        ToolRig rig = flooded(rigWith(SQUARES, set(WangSet.Kind.CORNER, 2, labels), Set.of()));
        long sea = cellsOf(rig.session.map()).get(9, 9);
        rig.session.selectMaterial(new Terrain(1, 0, SAND));
        rig.tool("terrain").session.movePointer(new TilePoint(10, 10), new PixelPoint(81, 81));

        Region missed = Region.of(new TileRect(9, 9, 1, 1));
        assertEquals(missed, rig.session.preview().missed());
        rig.run(EditSession::press).run(EditSession::release);
        assertEquals(missed, rig.session.proposals().missed());
        assertEquals(sea, cellsOf(rig.session.map()).get(9, 9));
        assertEquals(List.of("No tile of Set fits the marked cells."), rig.failures);
    }

    @Test
    void flipsAndTurnsCompleteASetOfSixTiles() {
        WangSet six = set(
                WangSet.Kind.CORNER,
                2,
                Stream.of(0, 2, 10, 34, 42, 170)
                        .map(mask -> WangLabel.of(WangSet.Kind.CORNER, mask, SAND, SEA))
                        .toList());
        ToolRig rig = rigWith(SQUARES, six, Set.of(TilesetInfo.Transformation.ROTATE));
        paintAtRandom(rig, 2, new Random(1));

        assertEquals(List.of(), rig.failures);
        assertEquals(0, seamsIn(rig));
        assertEquals(List.of(), Labelling.missingIn(rig.session.map().tileset(1), six));
        assertEquals(10, Labelling.missingIn(Maps.blank(1, 1).tileset(1), six).size());
    }

    @Test
    void tilesArePickedByTheirProbabilities() {
        long sea = WangLabel.of(WangSet.Kind.CORNER, 0, 0, SEA);
        ToolRig rig = rigWith(SQUARES, set(WangSet.Kind.CORNER, 1, List.of(sea, sea, sea)), Set.of());
        rig.run(session -> session.edit(
                "Weigh",
                edit -> MapTilesets.change(
                        edit,
                        1,
                        tileset -> TilesetEdits.withProbability(
                                TilesetEdits.withProbability(tileset, Set.of(1), 3), Set.of(2), 0))));
        long[] cells = Maps.cells(flooded(rig).session.map(), Maps.PROPS, new TileRect(0, 0, SIDE, SIDE));

        assertEquals(
                0, LongStream.of(cells).filter(cell -> cell == Maps.tile(2)).count());
        assertEquals(
                0.75 * cells.length,
                LongStream.of(cells).filter(cell -> cell == Maps.tile(1)).count(),
                0.05 * cells.length);
    }

    @ParameterizedTest
    @EnumSource(StandardLayout.class)
    void aStandardLayoutIsACompleteSetThatPaintsOnBareGround(StandardLayout layout) {
        Tileset sheet = Maps.blank(1, 1).tileset(1);
        Tileset wide = TilesetEdits.withCutting(sheet, new Cutting(4, 4, 0, 0), ImageSource.NO_COLOUR);
        WangSet set = Labelling.laidOut(Labelling.newSet(List.of()), layout, layout.masksOn(wide, 0), 1, 0);
        assertEquals(List.of(), Labelling.missingIn(wide, set));

        ToolRig rig = rigWith(SQUARES, set, Set.of());
        Random random = new Random(1);
        for (int stroke = 0; stroke < 30; stroke++) {
            stroke(rig, random.nextInt(3) == 0 ? 0 : 1, random);
        }
        assertEquals(List.of(), rig.failures);
        assertEquals(0, seamsIn(rig));
        assertTrue(cellsOf(rig.session.map()).filledCount() > 50);
    }

    @Test
    void aMissingPatternIsMarkedWhereItIsNeededAndGrowsNoWall() {
        List<Long> labels = new ArrayList<>(everyLabel(WangSet.Kind.CORNER, SEA, SAND));
        labels.removeIf(label -> label == WangLabel.of(WangSet.Kind.CORNER, 8, SAND, SEA));
        ToolRig rig = flooded(rigWith(SQUARES, set(WangSet.Kind.CORNER, 2, labels), Set.of()));
        rig.session.selectMaterial(new Terrain(1, 0, SAND));
        rig.tool("terrain").session.movePointer(new TilePoint(10, 10), new PixelPoint(81, 81));

        assertEquals(Region.of(new TileRect(9, 9, 1, 1)), rig.session.preview().missed());
        assertEquals(3, rig.session.preview().shape().cellCount());
    }

    @Test
    void theBucketTakesAllTilesOfATerrainForTheSame() {
        long sea = WangLabel.of(WangSet.Kind.CORNER, 0, 0, SEA);
        ToolRig rig = flooded(rigWith(
                SQUARES,
                set(WangSet.Kind.CORNER, 2, List.of(sea, sea, sea, WangLabel.of(WangSet.Kind.CORNER, 0, 0, SAND))),
                Set.of()));
        rig.session.selectMaterial(new Terrain(1, 0, SAND));

        assertEquals(
                Set.of(Maps.tile(3)),
                Set.copyOf(LongStream.of(
                                Maps.cells(rig.click(5, 5).session.map(), Maps.PROPS, new TileRect(0, 0, SIDE, SIDE)))
                        .boxed()
                        .toList()));
    }

    private static void paintAtRandom(ToolRig rig, int terrains, Random random) {
        flooded(rig);
        for (int stroke = 0; stroke < 25; stroke++) {
            stroke(rig, 1 + random.nextInt(terrains), random);
        }
    }

    private static void stroke(ToolRig rig, int colour, Random random) {
        rig.session.selectMaterial(new Terrain(1, 0, colour));
        rig.tool(List.of("terrain", "terrain", "terrain", "line", "rectangle", "ellipse")
                        .get(random.nextInt(6)))
                .brush(brush -> brush.withSize(random.nextInt(3) == 0 ? 3 : 1));
        Projection projection = new Projection(rig.session.map().grid(), 0, 0);
        TilePoint start = new TilePoint(random.nextInt(SIDE), random.nextInt(SIDE));
        for (int step = 0; step < 2; step++) {
            PixelPoint pixel = projection
                    .pixelsOf(new TileRect(
                            start.x() + step * (3 + random.nextInt(6)), start.y() + step * random.nextInt(8), 1, 1))
                    .centre()
                    .plus(
                            random.nextDouble(-0.2, 0.2) * projection.grid().tileWidth(),
                            random.nextDouble(-0.2, 0.2) * projection.grid().tileHeight());
            rig.session.movePointer(projection.cellAt(pixel.x(), pixel.y()), pixel);
            rig.settle().run(step == 0 ? EditSession::press : EditSession::release);
        }
    }

    private static ToolRig flooded(ToolRig rig) {
        rig.tool("bucket").session.selectMaterial(new Terrain(1, 0, SEA));
        return rig.click(3, 3);
    }

    /** The places on the screen at which tiles disagree. A label's top is a diamond's upper right side. */
    private static long seamsIn(ToolRig rig) {
        TileMap map = rig.session.map();
        WangSet set = map.tileset(1).wangSets().get(0);
        Projection projection = new Projection(map.grid(), 0, 0);
        Map<PixelPoint, Set<Integer>> colours = new HashMap<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            long cell = cellsOf(map).get(i % SIDE, i / SIDE);
            PixelPoint centre =
                    projection.pixelsOf(new TileRect(i % SIDE, i / SIDE, 1, 1)).centre();
            for (int position = 0; position < WangSet.POSITIONS; position++) {
                PixelPoint step = drawnStep(StandardLayout.stepTo(position), cell, map.grid());
                colours.computeIfAbsent(
                                centre.plus(
                                        step.x() * map.grid().tileWidth() / 2,
                                        step.y() * map.grid().tileHeight() / 2),
                                place -> new HashSet<>())
                        .add(
                                cell == Cell.EMPTY
                                        ? 0
                                        : set.tiles().get(Cell.tileId(cell)).get(position));
            }
        }
        return colours.values().stream().filter(met -> met.size() > 1).count();
    }

    private static PixelPoint drawnStep(TilePoint step, long cell, Grid grid) {
        boolean diamond = grid.isStaggered() || grid.orientation() == Orientation.ISOMETRIC;
        PixelPoint own = diamond
                ? new PixelPoint((step.x() - step.y()) / 2.0, (step.x() + step.y()) / 2.0)
                : new PixelPoint(step.x(), step.y());
        PixelPoint turned = (cell & Cell.FLIP_DIAGONAL) == 0 ? own : new PixelPoint(own.y(), own.x());
        return new PixelPoint(
                turned.x() * ((cell & Cell.FLIP_HORIZONTAL) == 0 ? 1 : -1),
                turned.y() * ((cell & Cell.FLIP_VERTICAL) == 0 ? 1 : -1));
    }

    private static CellGrid cellsOf(TileMap map) {
        return map.tileLayer(Maps.PROPS).cells();
    }

    private static WangSet chain() {
        return set(
                WangSet.Kind.CORNER,
                3,
                Stream.concat(
                                everyLabel(WangSet.Kind.CORNER, SEA, SAND).stream(),
                                everyLabel(WangSet.Kind.CORNER, SAND, GRASS).stream())
                        .toList());
    }

    private static List<Long> everyLabel(WangSet.Kind kind, int one, int other) {
        return IntStream.range(0, 256)
                .mapToObj(mask -> WangLabel.of(kind, mask, other, one))
                .distinct()
                .toList();
    }

    private static WangSet set(WangSet.Kind kind, int colours, List<Long> labels) {
        Map<Integer, List<Integer>> tiles = new TreeMap<>();
        labels.forEach(label -> tiles.put(
                tiles.size(),
                IntStream.range(0, WangSet.POSITIONS)
                        .mapToObj(position -> WangLabel.at(label, position))
                        .toList()));
        return new WangSet(
                "Set",
                kind,
                -1,
                Collections.nCopies(colours, new WangSet.Colour("Terrain", -1, -1, 1, CustomData.NONE)),
                tiles,
                CustomData.NONE);
    }

    private static ToolRig rigWith(Grid grid, WangSet set, Set<TilesetInfo.Transformation> allowed) {
        return new ToolRig(Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE)
                .withEmbeddedTilesets(tileset -> TerrainSheets.withSets(
                        TilesetEdits.withInfo(
                                tileset,
                                new TilesetInfo(
                                        tileset.info().sheet(),
                                        TilesetInfo.Drawing.USUAL,
                                        0,
                                        0,
                                        null,
                                        allowed,
                                        null,
                                        CustomData.NONE)),
                        sets -> sets.add(set))));
    }
}
