package org.tilewright.tools.internal.maps;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.Camera;
import org.tilewright.render.Projection;
import org.tilewright.render.Viewport;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.Parallax;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Samples;
import org.tilewright.testing.Scenes;
import org.tilewright.tools.internal.selecting.SelectionEdits;

class MapEditsTest {
    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void growingByOddLinesKeepsEveryTileTheLookAndTheSelection(Grid grid) {
        TileMap before = Bench.level(grid);
        Bench bench = new Bench(before);
        bench.select(new TileRect(2, 2, 3, 3));
        bench.maps.resize(new Resize(new TileRect(-3, -1, 23, 13), true));

        TileMap after = bench.map();
        assertEquals(
                List.of(23, 13, grid.infinite()),
                List.of(
                        after.grid().width(),
                        after.grid().height(),
                        after.grid().infinite()));
        assertEquals(Bench.look(before).keySet(), Bench.look(after).keySet());
        assertEquals(1, Bench.moves(before, after));
        assertEquals(after.grid().area(), after.tileLayer(Maps.PROPS).area());
        assertEquals(
                new TileRect(10, 6, 3, 2), after.tileLayer(Maps.PROPS).cells().filledBounds());
        assertEquals(
                Region.of(new TileRect(5, 3, 3, 3)), bench.session.selection().cells());
        assertEquals(List.of("Select", "Resize Map"), bench.steps());
        assertEquals(before, bench.undo());
        assertEquals(
                Region.of(new TileRect(2, 2, 3, 3)), bench.session.selection().cells());
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void croppingKeepsJustTheSelectedCellsAndTheObjectsOnThem(Grid grid) {
        TileMap before = Bench.level(grid);
        Bench bench = new Bench(before);
        bench.select(new TileRect(7, 3, 5, 4));
        bench.maps.cropToSelection();
        assertEquals(20, bench.map().tileLayer(Maps.GROUND).cells().filledCount());
        assertEquals(Maps.tile(67), bench.map().tileLayer(Maps.GROUND).cells().get(0, 0));
        assertEquals(1, Bench.objects(bench.map()).size());
        assertEquals(1, Bench.moves(before, bench.map()));

        bench.select(new TileRect(0, 0, 2, 2));
        bench.maps.cropToSelection();
        assertEquals(List.of(), Bench.objects(bench.map()));
        assertEquals(2, bench.map().info().nextObjectId());
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void autocropFitsTheTilesOfAllLayersOnce(Grid grid) {
        TileMap map = Samples.filled(Bench.level(grid), Maps.GROUND, new TileRect(0, 0, 20, 12), Cell.EMPTY);
        Bench bench = new Bench(Samples.filled(map, Maps.GROUND, new TileRect(3, 9, 1, 1), Maps.tile(1)));
        bench.maps.autocrop();
        bench.maps.autocrop();

        assertEquals(new TileRect(0, 0, 7, 5), Resize.extentOf(bench.map()));
        assertEquals(List.of("Autocrop"), bench.steps());
    }

    @Test
    void whatCannotBeCroppedSaysWhy() {
        Bench empty = new Bench(Maps.blank(4, 4));
        empty.maps.autocrop();
        empty.maps.cropToSelection();
        assertEquals(List.of(), empty.steps());
        assertEquals(
                List.of("Autocrop failed: The map has no tiles", "Crop to Selection failed: No cells are selected"),
                empty.failures);
    }

    @Test
    void aLockedLayerMovesAlongButLosesNothing() {
        Bench bench = new Bench(Bench.level());
        bench.layers.toggle(LayerSwitch.LOCKED, List.of(Bench.GROUP));
        bench.maps.resize(new Resize(new TileRect(0, 0, 8, 8), true));
        bench.maps.resize(new Resize(new TileRect(7, 5, 3, 2), true));

        assertEquals(
                new TileRect(0, 0, 3, 2),
                bench.map().tileLayer(Maps.PROPS).cells().filledBounds());
        assertEquals(List.of("Resize Map failed: Layer \"props\" is locked, and would lose tiles"), bench.failures);
    }

    @Test
    void anObjectIsOutsideOnlyIfNoPartOfItIsInside() {
        TileMap map = Bench.level();
        List<MapObject> objects = List.of(
                Bench.object(1, new MapObject.Pose(-10, 0, 11, 5, 0), Cell.EMPTY),
                Bench.object(2, new MapObject.Pose(-10, 0, 10, 5, 0), Cell.EMPTY),
                Bench.object(3, new MapObject.Pose(0, 100, 8, 8, 0), Maps.tile(1)),
                Bench.object(4, new MapObject.Pose(0, 0, 8, 8, 0), Maps.tile(1)),
                Bench.object(5, new MapObject.Pose(5, -20, 40, 2, 90), Cell.EMPTY));
        Bench bench = new Bench(map.with(((ObjectLayer) map.layer(Bench.OBJECTS)).withObjects(objects)));
        bench.maps.resize(new Resize(map.grid().area(), true));

        assertEquals(
                List.of(1, 3, 5),
                Bench.objects(bench.map()).stream().map(MapObject::id).toList());
    }

    @ParameterizedTest
    @CsvSource({"10,15,0,0", "10,15,1,2", "10,15,2,5", "15,10,1,-2", "15,10,2,-5"})
    void anAnchorPlacesTheOldMap(int oldSize, int newSize, int anchor, int offset) {
        assertEquals(offset, Resize.anchored(oldSize, newSize, anchor));
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void infiniteAndBackKeepsTheSizeOrGrowsToHoldTheTiles(Grid grid) {
        TileMap before = Bench.level(grid.withInfinite(false));
        Bench bench = new Bench(before);
        bench.maps.makeInfinite();
        bench.maps.makeFinite();
        assertEquals(
                List.of(before.grid(), before.layers()),
                List.of(bench.map().grid(), bench.map().layers()));

        bench.maps.makeInfinite();
        bench.session.edit("Paint", edit -> edit.set(Maps.GROUND, -5, -3, Maps.tile(999)));
        TileMap endless = bench.map();
        bench.maps.makeFinite();
        assertEquals(new TileRect(0, 0, 25, 15), bench.map().grid().area());
        assertEquals(241, bench.map().tileLayer(Maps.GROUND).cells().filledCount());
        assertEquals(1, Bench.moves(endless, bench.map()));
    }

    @Test
    void tilesFarApartCanBeOffsetButNotMadeFinite() {
        Bench bench = new Bench(Maps.infinite(16));
        bench.session.edit(
                "Paint",
                edit -> edit.set(Maps.GROUND, -9_000_000, 0, Maps.tile(1))
                        .set(Maps.GROUND, 9_000_000, 9_000_000, Maps.tile(2)));
        assertEquals(
                Maps.tile(2),
                bench.run(bench.maps.offset(whole(1, 2, false)))
                        .tileLayer(Maps.GROUND)
                        .cells()
                        .get(9_000_001, 9_000_002));
        bench.maps.makeFinite();

        assertTrue(bench.map().grid().infinite());
        assertTrue(bench.failures.get(0).contains("too large"), bench.failures.toString());
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void anOffsetByOddLinesKeepsTheLook(Grid grid) {
        TileMap before = Bench.level(grid);
        Bench bench = new Bench(before);
        TileMap after = bench.run(bench.maps.offset(whole(3, -1, false)));

        assertEquals(1, Bench.moves(before, after));
        assertNotEquals(Bench.look(before).get("point"), Bench.look(after).get("point"));
        assertEquals(grid.infinite(), after.tileLayer(Maps.GROUND).cells().filledCount() == 240);
        assertEquals(List.of("Offset Map"), bench.steps());
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void wrappingLosesNothingAndTheOppositeOffsetUndoesIt(Grid even) {
        for (Grid grid : List.of(even, MapProperties.sized(even, 19, 11, even.infinite()))) {
            TileMap before = Bench.level(grid);
            Bench bench = new Bench(before);
            TileMap after = bench.run(bench.maps.offset(whole(13, 7, true)));
            assertEquals(Bench.look(before).keySet(), Bench.look(after).keySet());
            TilePoint under = new ObjectPlaces(after, LayerInfo.named(0, ""))
                    .middleOf(Bench.objects(after).get(0));
            assertEquals(
                    before.tileLayer(Maps.GROUND).cells().get(9, 6),
                    after.tileLayer(Maps.GROUND).cells().get(under.x(), under.y()));

            assertEquals(
                    before.tileLayers(),
                    bench.run(bench.maps.offset(whole(-13, -7, true))).tileLayers());
        }
    }

    @Test
    void anOffsetKeepsToTheSelectionAndTheChosenUnlockedLayers() {
        TileMap before = Bench.level();
        Bench bench = new Bench(before);
        bench.select(new TileRect(8, 5, 3, 2));
        bench.choose(Bench.GROUP);
        TileMap after = bench.run(bench.maps.offset(new Offset(Offset.Scope.SELECTED_LAYERS, true, 2, 0, true, false)));

        long prop = Maps.tile(900);
        assertArrayEquals(new long[] {prop, prop, 0, prop, 0}, Maps.cells(after, Maps.PROPS, new TileRect(7, 5, 5, 1)));
        assertEquals(8.5 * 16, Bench.objects(after).get(0).pose().x());
        assertEquals(
                List.of(before.layer(Maps.GROUND), before.layer(Bench.IMAGE)),
                List.of(after.layer(Maps.GROUND), after.layer(Bench.IMAGE)));

        bench.layers.toggle(LayerSwitch.LOCKED, List.of(Bench.GROUP));
        assertEquals(
                after.layer(Maps.PROPS),
                bench.run(bench.maps.offset(whole(1, 0, false))).layer(Maps.PROPS));
        assertEquals(new TileRect(9, 5, 3, 2), bench.session.selection().cells().bounds());
        bench.run(bench.maps.offset(new Offset(Offset.Scope.SELECTED_LAYERS, false, 1, 0, false, false)));
        assertEquals(List.of("Offset Map failed: Layer \"props\" is locked"), bench.failures);
    }

    @Test
    void editsThatChangeNothingAreNoSteps() {
        Bench bench = new Bench(Bench.level());
        bench.maps.resize(new Resize(bench.map().grid().area(), true));
        bench.run(bench.maps.offset(whole(0, 0, false)));
        bench.run(bench.maps.offset(whole(20, -24, true)));
        bench.run(bench.maps.change(MapProperties.of(bench.map())));
        assertEquals(List.of(), bench.steps());
        assertEquals(List.of(), bench.failures);
    }

    @Test
    void noEditMakesAMapThatIsTooLargeToReadAgain() {
        TileMap endless = Samples.filled(
                Maps.infinite(CellGrid.DEFAULT_CHUNK_SIZE), Maps.PROPS, new TileRect(0, 0, 1, 1), Maps.tile(1));
        Bench wide =
                new Bench(Samples.filled(endless, Maps.PROPS, new TileRect(MapLimits.SIDE, 0, 1, 1), Maps.tile(1)));
        wide.maps.autocrop();
        assertEquals(List.of(), wide.steps());
        assertEquals(
                List.of("Autocrop failed: A map of 262145×1 cells is too large: a side can have 262144"),
                wide.failures);

        Bench full = new Bench(Maps.blank(1 << 16, 1 << 15));
        full.select(new TileRect(0, 0, 1, 1));
        SelectionEdits.toNewLayer(full.session, false);
        assertEquals(List.of("Select"), full.steps());
        assertEquals(1, full.failures.size());
    }

    @Test
    void aResizeThatAnotherEditOvertakesFailsAndLosesNothing() {
        Bench bench = new Bench(Bench.level());
        bench.maps.resize(new Resize(new TileRect(1, 1, 30, 30), false));
        bench.workers.runAll();
        bench.session
                .accelerator()
                .begin("Paint")
                .set(Maps.PROPS, 2, 2, Maps.tile(5))
                .commit();

        assertEquals(List.of("Paint"), bench.steps());
        assertEquals(List.of("Resize Map failed: The map changed meanwhile. Try again."), bench.failures);
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void goingToACellCentresItThroughOffsetAndParallax(Grid grid) {
        TileMap map = Bench.level(grid);
        LayerInfo layer = map.layer(Maps.GROUND).info().withOffset(5, -9).withParallax(0.5, 2);
        Bench bench = new Bench(map.with(map.layer(Maps.GROUND).withInfo(layer)));
        bench.choose(Maps.GROUND);
        Scene scene = Scenes.of(bench.map());
        Viewport viewport = new Viewport(() -> scene);
        viewport.resize(40, 40, 1);
        CellFinder.centre(viewport, bench.session, new TilePoint(5, 7));

        Camera camera = viewport.camera();
        assertEquals(1, viewport.magnification());
        assertEquals(
                new TilePoint(5, 7),
                Projection.of(grid, Parallax.fixed(bench.map(), layer, camera))
                        .cellAt(camera.mapX(20), camera.mapY(20)));
    }

    private static Offset whole(int across, int down, boolean wraps) {
        return new Offset(Offset.Scope.ALL_LAYERS, false, across, down, wraps, wraps);
    }
}
