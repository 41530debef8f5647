package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.tilewright.tools.ObjectRig.SQUARES;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerSwitch;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sketch;
import org.tilewright.tools.internal.objects.Stacking;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.LastCopy;
import org.tilewright.tools.internal.stamps.TileClipboard;

class ChangingObjectsTest {
    private static final List<Shape.Vertex> TRIANGLE =
            List.of(new Shape.Vertex(0, 0), new Shape.Vertex(120, 20), new Shape.Vertex(30, 90));
    private static final List<MapObject> EACH_KIND = List.of(
            object(1, 100, 100, 80, 50, 0, Shape.Plain.RECTANGLE),
            object(2, 400, 100, 90, 60, 30, Shape.Plain.ELLIPSE),
            object(3, 700, 100, 0, 0, -20, new Shape.Outline(TRIANGLE, true)),
            object(4, 100, 500, 64, 48, 15, Shape.Plain.RECTANGLE).withTile(Maps.tile(2)),
            object(5, 400, 500, 0, 0, 0, Shape.Plain.POINT));

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void eachKindIsPickedAndMovedWithThePointer(Grid grid) {
        ObjectRig rig = rigWith(grid, EACH_KIND);
        for (MapObject object : EACH_KIND) {
            Seen before = rig.seen(object.id());
            PixelPoint inside = before.bounds().centre().plus(-1, -1);
            rig.drag(inside, inside.plus(40, -24));
            assertEquals(Set.of(object.id()), rig.session.objects().ids());
            ObjectRig.assertNear(
                    mapped(before, point -> point.plus(40, -24)),
                    rig.seen(object.id()).outline(),
                    1);
        }
        assertEquals(Collections.nCopies(5, "Move Object"), rig.steps());
    }

    @Test
    void objectsStayInPlaceWhenTheyAreCutToANewLayer() {
        ObjectRig rig = rigWith(SQUARES, EACH_KIND).run(session -> new ObjectCommands(session).selectAll());
        Seen before = rig.seen(1);

        rig.run(session -> new ObjectCommands(session).toNewLayer(true));

        assertNotEquals(before.layer().id(), rig.seen(1).layer().id());
        assertEquals(before.outline(), rig.seen(1).outline());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void aCornerFollowsThePointerAndTheOppositeOneStays(Grid grid) {
        ObjectRig rig = rigWith(grid, EACH_KIND);
        for (int id = 1; id <= 4; id++) {
            rig.session.objects().select(List.of(id));
            List<PixelPoint> before = rig.knobs(Sketch.Kind.RESIZE);
            PixelPoint fixed = before.get(before.size() - 1);
            PixelPoint goal = before.get(0).plus(-14, -22);
            List<PixelPoint> after = rig.drag(before.get(0), goal).knobs(Sketch.Kind.RESIZE);
            ObjectRig.assertNear(goal, after.get(0));
            ObjectRig.assertNear(List.of(fixed), after.subList(after.size() - 1, after.size()), 0.01);
        }
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void severalTurnScaleAndFlipAsOnePicture(Grid grid) {
        ObjectRig rig = rigWith(grid, EACH_KIND).run(session -> new ObjectCommands(session).selectAll());
        PixelPoint centre = boxOf(rig).centre();
        assertPictureAfter(
                rig,
                point -> new PixelPoint(2 * centre.x() - point.x(), point.y()),
                () -> rig.run(session -> new Arranging(session).flip(true)));
        assertPictureAfter(
                rig,
                point -> new PixelPoint(point.x(), 2 * centre.y() - point.y()),
                () -> rig.run(session -> new Arranging(session).flip(false)));
        PixelPoint handle = rig.knobs(Sketch.Kind.TURN).get(0);
        assertPictureAfter(
                rig,
                point -> point.turned(45, centre),
                () -> rig.hold(Modifier.SHIFT).drag(handle, handle.turned(49, centre)));

        PixelRect box = boxOf(rig);
        PixelPoint pivot = new PixelPoint(box.left(), box.top());
        assertPictureAfter(
                rig,
                point -> point.minus(pivot).times(1 + 200 / box.width()).plus(pivot.x(), pivot.y()),
                () -> rig.hold().drag(box.right(), box.bottom(), box.right() + 200, box.bottom()));
        assertEquals(List.of("Flip Objects", "Flip Objects", "Rotate Objects", "Resize Objects"), rig.steps());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void pointsAreMovedAddedAndDeleted(Grid grid) {
        ObjectRig rig = rigWith(grid, EACH_KIND).tool("editPoints");
        List<PixelPoint> first = rig.seen(3).outline();
        rig.click(rig.seen(3).bounds().centre().plus(-1, -1))
                .drag(first.get(1), first.get(1).plus(30, 16));
        PixelPoint middle = rig.knobs(Sketch.Kind.MIDDLE).get(2);
        rig.drag(middle, middle.plus(-40, 10));
        ObjectRig.assertNear(
                List.of(first.get(0), first.get(1).plus(30, 16), first.get(2), middle.plus(-40, 10)),
                rig.seen(3).outline(),
                1.5);

        rig.hold(Modifier.SHIFT).click(first.get(0)).run(session -> new ObjectCommands(session).delete());
        ObjectRig.assertNear(
                List.of(first.get(1).plus(30, 16), first.get(2)), rig.seen(3).outline(), 1);
        assertFalse(rig.seen(3).object().isClosed());
        assertEquals(List.of("Move Point", "Add Point to Outline", "Delete Points"), rig.steps());
    }

    @Test
    void keysAddToTheSelectionAndReachLowerObjects() {
        ObjectRig rig = rigWith(SQUARES, List.of(box(1, 100, 100), box(2, 110, 110), box(3, 300, 100)));
        assertEquals(Set.of(2), rig.click(140, 130).session.objects().ids());
        assertEquals(
                Set.of(1),
                rig.hold(Modifier.ALT).click(140, 130).session.objects().ids());
        assertEquals(
                Set.of(1, 3),
                rig.hold(Modifier.SHIFT).click(340, 120).session.objects().ids());
        assertEquals(Set.of(1), rig.click(340, 120).session.objects().ids());
        assertEquals(
                Set.of(2, 3),
                rig.hold()
                        .drag(250, 50, 330, 300)
                        .hold(Modifier.SHIFT)
                        .drag(250, 300, 172, 140)
                        .session
                        .objects()
                        .ids());
        assertEquals(Set.of(), rig.hold().click(600, 600).session.objects().ids());
        assertEquals(List.of(), rig.steps());
    }

    @Test
    void aMoveKeepsFractionsAndShiftKeepsAnAxis() {
        ObjectRig rig = rigWith(SQUARES, List.of(box(1, 100.1, 100.25)))
                .click(130, 120)
                .hold(Modifier.SHIFT)
                .drag(130, 120, 162.4, 125);
        assertEquals(List.of(132.1, 100.25), placeOf(rig, 1));
        assertEquals(
                List.of(131.1, 116.25),
                placeOf(
                        rig.run(session -> {
                            new Arranging(session).nudge(-1, 0, false);
                            new Arranging(session).nudge(0, 1, true);
                        }),
                        1));
        assertEquals(List.of(128.0, 112.0), placeOf(rig.run(session -> new Arranging(session).snapToGrid()), 1));
    }

    @ParameterizedTest
    @CsvSource({"LEFT,100,300", "CENTRE,150,300", "RIGHT,200,300", "TOP,200,100", "MIDDLE,200,200", "BOTTOM,200,300"})
    void objectsLineUp(Arranging.Alignment alignment, double x, double y) {
        ObjectRig rig = rigWith(SQUARES, List.of(box(1, 100, 100), box(2, 200, 300)));
        rig.run(session -> {
            new ObjectCommands(session).selectAll();
            new Arranging(session).align(alignment);
        });

        assertEquals(List.of(x, y), placeOf(rig, 2));
    }

    @ParameterizedTest
    @CsvSource({"RAISE,14235", "LOWER,23145", "TO_TOP,14523", "TO_BOTTOM,23145"})
    void objectsMoveThroughTheirList(Stacking way, String order) {
        ObjectRig rig = rigWith(SQUARES, EACH_KIND).run(session -> {
            session.objects().select(List.of(3, 2));
            new ObjectCommands(session).restack(way);
        });

        assertEquals(
                order,
                rig.objects().stream()
                        .map(object -> String.valueOf(object.id()))
                        .collect(Collectors.joining()));
    }

    @Test
    void copiesReferToEachOtherAndDeletedIdsStayUsed() {
        ObjectRig rig = rigWith(
                SQUARES,
                List.of(box(1, 0, 0).withCustom(referring(2)), box(2, 90, 0).withCustom(referring(3)), box(3, 200, 0)));
        rig.run(session -> {
            session.objects().select(List.of(3));
            new ObjectCommands(session).delete();
        });
        rig.run(session -> {
            session.objects().select(List.of(1, 2));
            new ObjectCommands(session).duplicate();
        });

        assertEquals(Set.of(4, 5), rig.session.objects().ids());
        assertEquals(
                List.of(referring(5), referring(3)),
                List.of(rig.seen(4).shown().custom(), rig.seen(5).shown().custom()));
    }

    @Test
    void aPasteNeverGivesAnOlderCopyOfTheOtherKind() {
        LastCopy last = new LastCopy();
        ObjectClipboard objects = new ObjectClipboard(last);
        TileClipboard tiles = new TileClipboard(last);
        ObjectRig things = rigWith(SQUARES, EACH_KIND);
        ToolRig cells = new ToolRig(SQUARES)
                .fill(Maps.PROPS, new TileRect(0, 0, 2, 2), 1)
                .run(SelectionEdits::selectAll);
        things.session.objects().select(List.of(4));

        cells.run(tiles::copy);
        things.run(objects::copy);
        cells.run(tiles::paste).run(tiles::copy);
        things.run(session -> objects.paste(session, false));

        assertEquals(List.of("Paste failed: Objects were copied: choose an object layer for them"), cells.failures);
        assertEquals(List.of("Paste failed: Tiles were copied: choose a tile layer for them"), things.tiles.failures);
    }

    @Test
    void aPasteBringsItsTilesetAndLandsUnderThePointer() {
        ObjectClipboard clipboard = new ObjectClipboard(new LastCopy());
        rigWith(SQUARES, EACH_KIND).run(session -> {
            session.objects().select(List.of(4));
            clipboard.cut(session);
        });
        ObjectRig other = new ObjectRig(
                        ObjectRig.withLayer(Maps.blank(SQUARES, 16).withTilesets(List.of()), List.of()))
                .tool("selectObjects");
        other.moveTo(new PixelPoint(300, 200)).run(session -> clipboard.paste(session, false));

        assertEquals(List.of("Paste"), other.steps());
        assertEquals(1, other.session.map().tilesets().size());
        assertEquals(Maps.tile(2), other.seen(1).shown().tile());
        ObjectRig.assertNear(new PixelPoint(300, 200), other.seen(1).bounds().centre());
    }

    @Test
    void anInstanceOverridesJustWhatIsChanged() {
        Link link = Link.to(Path.of("crate.tx"));
        TileMap plain = ObjectRig.withLayer(
                Maps.blank(SQUARES, 16).withTilesets(List.of()),
                List.of(object(1, 100, 100, 0, 0, 0, Shape.Plain.RECTANGLE)
                        .withInstance(new MapObject.Instance(link, Set.of()))));
        Template crate = new Template(
                box(0, 0, 0).withName("crate").withTile(Maps.tile(7)),
                Maps.blank(1, 1).tilesets().get(0));
        ObjectRig rig = new ObjectRig(
                        new TileMap(plain.grid(), plain.info(), List.of(), Map.of(link.path(), crate), plain.layers()))
                .tool("selectObjects");

        rig.drag(130, 70, 150, 70);
        assertEquals(Set.of(), rig.objects().get(0).instance().overrides());
        assertEquals(List.of(), rig.session.map().tilesets());
        rig.run(session -> new Arranging(session).flip(true));
        assertEquals(
                Set.of(MapObject.Trait.TILE), rig.objects().get(0).instance().overrides());
        assertEquals(1, rig.session.map().tilesets().size());
        assertEquals(
                box(1, 120, 100).withName("crate").withTile(Maps.tile(7) | Cell.FLIP_HORIZONTAL),
                rig.seen(1).shown());
    }

    @Test
    void aLockedLayerIsNeitherPickedNorChanged() {
        ObjectRig rig = rigWith(SQUARES, EACH_KIND)
                .run(session -> new LayerEdits(session).toggle(LayerSwitch.LOCKED, List.of(ObjectRig.LAYER)));
        assertEquals(Set.of(), rig.click(130, 120).session.objects().ids());
        rig.run(session -> {
            session.objects().select(List.of(1));
            new ObjectCommands(session).delete();
            new Arranging(session).nudge(1, 0, false);
        });

        assertEquals(EACH_KIND, rig.objects());
        assertEquals(
                2,
                rig.tiles.failures.stream()
                        .filter(text -> text.endsWith("Layer \"things\" is locked"))
                        .count());
    }

    private static void assertPictureAfter(ObjectRig rig, UnaryOperator<PixelPoint> change, Runnable edit) {
        List<List<PixelPoint>> expected = EACH_KIND.stream()
                .map(object -> mapped(rig.seen(object.id()), change))
                .toList();
        edit.run();
        EACH_KIND.forEach(object -> ObjectRig.assertNear(
                expected.get(object.id() - 1), rig.seen(object.id()).outline(), 0.02));
    }

    private static PixelRect boxOf(ObjectRig rig) {
        return rig.session.easel().chosen(rig.session.easel().sight()).box();
    }

    private static List<PixelPoint> mapped(Seen seen, UnaryOperator<PixelPoint> change) {
        return seen.outline().stream().map(change).toList();
    }

    private static List<Double> placeOf(ObjectRig rig, int id) {
        return List.of(
                rig.seen(id).shown().pose().x(), rig.seen(id).shown().pose().y());
    }

    private static CustomData referring(int id) {
        return new CustomData(
                "",
                PropertySet.NONE.with("next", new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, String.valueOf(id))));
    }

    private static ObjectRig rigWith(Grid grid, List<MapObject> objects) {
        return new ObjectRig(ObjectRig.withLayer(Maps.blank(grid, 16), objects)).tool("selectObjects");
    }

    private static MapObject box(int id, double x, double y) {
        return object(id, x, y, 60, 50, 0, Shape.Plain.RECTANGLE);
    }

    private static MapObject object(
            int id, double x, double y, double width, double height, double rotation, Shape shape) {
        return MapObject.of(new MapObject.Pose(x, y, width, height, rotation), shape, Cell.EMPTY)
                .withId(id);
    }
}
