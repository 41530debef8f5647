package org.tilewright.tools.internal.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shift;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.testing.Maps;
import org.tilewright.tools.Modifier;

class LayerEditsTest {
    private final Bench bench = new Bench(Bench.level());

    @Test
    void aNewLayerGoesAboveTheCurrentOneAndNeverTakesAnOldId() {
        bench.choose(Maps.PROPS).add(LayerKind.TILE);
        bench.layers.add(LayerKind.TILE);
        assertEquals("1 5(2 6 7 3 4)", stack());
        assertEquals("Tile Layer 2", bench.session.layer().orElseThrow().name());

        bench.layers.delete();
        assertEquals(List.of(6), bench.layers.selectedIds());
        bench.layers.add(LayerKind.OBJECT);
        assertEquals("1 5(2 6 8 3 4)", stack());
        assertEquals(List.of("Add Tile Layer", "Add Tile Layer", "Delete Layer", "Add Object Layer"), bench.steps());
    }

    @Test
    void allLayersCanGoAndUndoSelectsThemAgain() {
        bench.layers.selectAll();
        bench.layers.delete();
        assertEquals("", stack());
        bench.layers.duplicate();
        bench.layers.toggleOthers(LayerSwitch.HIDDEN);
        bench.layers.add(LayerKind.GROUP);
        assertEquals("6()", stack());

        bench.undo();
        assertEquals(Bench.level(), bench.undo());
        assertEquals(5, bench.layers.selectedIds().size());
    }

    @Test
    void aLockedLayerIsNeitherDeletedNorMerged() {
        bench.choose(Maps.PROPS).add(LayerKind.TILE);
        bench.layers.toggle(LayerSwitch.LOCKED, List.of(Maps.PROPS));
        bench.layers.mergeDown();
        bench.choose(Bench.GROUP).delete();

        assertEquals("1 5(2 6 3 4)", stack());
        assertEquals(
                List.of(
                        "Merge Layer Down failed: Layer \"props\" is locked",
                        "Delete Layer failed: Layer \"props\" is locked"),
                bench.failures);
    }

    @Test
    void aDuplicateHasFreshIdsAndRefersToItsOwnObjects() {
        TileMap map = Bench.level();
        MapObject.Pose pose = new MapObject.Pose(0, 0, 0, 0, 0);
        ObjectLayer objects = ((ObjectLayer) map.layer(Bench.OBJECTS))
                .withObjects(List.of(
                        Bench.object(4, pose, Cell.EMPTY).withCustom(references("9")),
                        Bench.object(9, pose, Cell.EMPTY).withCustom(references("77"))));
        Bench twice = new Bench(map.with(objects.withInfo(objects.info().withCustom(references("4")))));
        twice.choose(Bench.GROUP, Maps.PROPS).duplicate();

        GroupLayer copy = (GroupLayer) twice.session.layer().orElseThrow();
        ObjectLayer copied = (ObjectLayer) copy.layers().get(1);
        assertEquals("1 5(2 3 4) 9(6 7 8)", stack(twice.map().layers()));
        assertEquals("group copy", copy.name());
        assertEquals(
                List.of(10, 11), copied.objects().stream().map(MapObject::id).toList());
        assertEquals(
                List.of(references("11"), references("77")),
                copied.objects().stream().map(MapObject::custom).toList());
        assertEquals(references("10"), copied.info().custom());
        assertEquals(
                List.of(10, 12),
                List.of(twice.map().info().nextLayerId(), twice.map().info().nextObjectId()));
        assertEquals(objects.objects(), Bench.objects(twice.map()));
    }

    @Test
    void raisingWalksIntoAndOutOfGroupsAndLoweringWalksBack() {
        List<String> walk = new ArrayList<>();
        for (bench.choose(Maps.GROUND); bench.layers.canStep(true); bench.layers.step(true)) {
            walk.add(stack());
        }
        assertEquals(List.of("1 5(2 3 4)", "5(1 2 3 4)", "5(2 1 3 4)", "5(2 3 1 4)", "5(2 3 4 1)"), walk);
        for (int i = walk.size() - 1; i >= 0; i--) {
            bench.layers.step(false);
            assertEquals(walk.get(i), stack());
        }
        bench.choose(Bench.OBJECTS, Bench.IMAGE).step(true);

        assertEquals("1 5(2) 3 4", stack());
    }

    @ParameterizedTest
    @CsvSource({
        "1,TOP_OF,5,5(2 3 4 1)",
        "1,BELOW,3,5(2 1 3 4)",
        "4 2,BELOW,1,2 4 1 5(3)",
        "5 3,BELOW,1,5(2 3 4) 1",
        "5,ABOVE,3,1 5(2 3 4)",
        "3,ABOVE,2,1 5(2 3 4)"
    })
    void draggedLayersKeepTheirOrderAndCannotEnterThemselves(
            String ids, LayerPlace.Side side, int target, String result) {
        bench.layers.move(Stream.of(ids.split(" ", -1)).map(Integer::valueOf).toList(), new LayerPlace(side, target));
        assertEquals(result, stack());
        assertEquals(result.equals("1 5(2 3 4)") ? 0 : 1, bench.steps().size());
    }

    @Test
    void ungroupingKeepsHowTheMembersLook() {
        bench.choose(Maps.GROUND, Bench.OBJECTS).group();
        assertEquals("5(2 6(1 3) 4)", stack());
        Layer group = bench.map().layer(6);
        bench.run(bench.layers.change(new LayerProperties(
                group, group.withInfo(group.info().withOpacity(0.5).withOffset(3, 0)))));
        LayerInfo seen = Edits.effectiveInfos(bench.map()).get(Maps.GROUND);

        bench.layers.ungroup();
        assertEquals("5(2 1 3 4)", stack());
        assertEquals(seen, bench.map().layer(Maps.GROUND).info());
        bench.layers.ungroup();
        assertEquals("5(2 4) 1 3", stack());
        assertFalse(bench.layers.canUngroup());
    }

    @ParameterizedTest
    @MethodSource(Bench.GRIDS)
    void mergingKeepsTilesAndObjectsWhereTheyAreSeen(Grid grid) {
        Bench merging = new Bench(Bench.level(grid));
        PixelPoint step = ObjectPlaces.screenStep(grid, grid, Shift.by(2, 2));
        merging.choose(Maps.PROPS, Bench.OBJECTS).duplicate();
        Layer copy = merging.map().layer(7);
        merging.run(merging.layers.change(new LayerProperties(copy, ObjectPlaces.moved(copy, step))));
        merging.layers.mergeDown();

        TileMap map = merging.map();
        assertEquals("1 5(2 3 4)", stack(map.layers()));
        assertEquals(12, map.tileLayer(Maps.PROPS).cells().filledCount());
        assertEquals(new TileRect(7, 5, 5, 4), map.tileLayer(Maps.PROPS).cells().filledBounds());
        assertEquals(
                List.of(new TilePoint(9, 6), new TilePoint(11, 8)),
                Bench.objects(map).stream()
                        .map(new ObjectPlaces(map, LayerInfo.named(0, ""))::middleOf)
                        .toList());
        assertEquals(List.of(Bench.OBJECTS, Maps.PROPS), merging.layers.selectedIds());
        assertFalse(merging.layers.canMergeDown());
    }

    @Test
    void aMergeThatWouldPushTilesOffTheMapIsRefused() {
        bench.choose(Maps.GROUND).duplicate();
        Layer copy = bench.map().layer(6);
        bench.run(bench.layers.change(
                new LayerProperties(copy, copy.withInfo(copy.info().withOffset(16, 0)))));
        bench.layers.mergeDown();

        assertEquals("1 6 5(2 3 4)", stack());
        assertEquals(
                List.of("Merge Layer Down failed: Tiles of layer \"ground copy\" lie outside layer \"ground\""),
                bench.failures);
    }

    @Test
    void hidingTheOthersSparesTheGroupAroundTheCurrentLayer() {
        bench.choose(Maps.PROPS).toggleOthers(LayerSwitch.HIDDEN);
        assertEquals(
                List.of(1, 3, 4),
                LayerStack.idsOf(bench.map().allLayers().stream()
                        .filter(LayerSwitch.HIDDEN::isOn)
                        .toList()));
        bench.layers.toggleOthers(LayerSwitch.HIDDEN);

        assertEquals(Bench.level(), bench.map());
        assertEquals(List.of("Hide Other Layers", "Show Other Layers"), bench.steps());
    }

    @Test
    void severalLayersTakeOnlyTheValuesThatWereChanged() {
        Layer ground = bench.map().layer(Maps.GROUND);
        bench.choose(Maps.GROUND, Bench.IMAGE);
        bench.run(bench.layers.change(new LayerProperties(ground, ground)));
        bench.layers.rename(Maps.GROUND, " ");
        bench.run(bench.layers.opacity(1));
        assertEquals(List.of(), bench.steps());

        TileMap map = bench.run(bench.layers.change(new LayerProperties(
                ground, ground.withInfo(ground.info().withName("soil").withOffset(0, 9)))));
        assertEquals(
                LayerInfo.named(Maps.GROUND, "soil").withOffset(0, 9),
                map.layer(Maps.GROUND).info());
        assertEquals(
                LayerInfo.named(Bench.IMAGE, "image").withOffset(3, 9),
                map.layer(Bench.IMAGE).info());
    }

    @ParameterizedTest
    @CsvSource({"'',21,-6", "SHIFT,21,0", "CONTROL,16,-8"})
    void theOffsetToolMovesTheUnlockedLayersAtTheRelease(String key, double x, double y) {
        bench.layers.toggle(LayerSwitch.LOCKED, List.of(Maps.GROUND));
        bench.session.selectTool("org.tilewright.offset");
        bench.choose(Maps.GROUND);
        assertEquals(Optional.of("Layer \"ground\" is locked"), bench.session.refusal());

        bench.choose(Bench.GROUP, Bench.IMAGE, Maps.GROUND);
        TileMap before = bench.map();
        bench.session.setKeys(key.isEmpty() ? Set.of() : Set.of(Modifier.valueOf(key)));
        bench.session.movePointer(new TilePoint(0, 1), new PixelPoint(10, 10));
        bench.session.press();
        bench.session.movePointer(new TilePoint(1, 0), new PixelPoint(31.2, 4));
        assertEquals(before, bench.map());
        bench.session.release();

        Layer group = before.layer(Bench.GROUP);
        assertEquals(before.with(group.withInfo(group.info().withOffset(x, y))), bench.map());
        assertEquals(List.of("Lock Layer", "Offset Layer"), bench.steps());
    }

    private static CustomData references(String id) {
        PropertyValue reference = new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, id);
        return new CustomData(
                "",
                PropertySet.NONE
                        .with("plain", reference)
                        .with("number", new PropertyValue.Scalar(PropertyValue.Kind.INT, "9"))
                        .with(
                                "nested",
                                new PropertyValue.Members(
                                        PropertySet.NONE.with("list", new PropertyValue.Items(List.of(reference))),
                                        "Door")));
    }

    private String stack() {
        return stack(bench.map().layers());
    }

    private static String stack(List<Layer> layers) {
        return layers.stream()
                .map(layer -> layer.id() + (layer instanceof GroupLayer group ? "(" + stack(group.layers()) + ")" : ""))
                .collect(Collectors.joining(" "));
    }
}
