package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.tilewright.tools.ObjectRig.SQUARES;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerSwitch;
import org.tilewright.tools.internal.objects.OutlineDrawing;
import org.tilewright.tools.internal.stamps.StampTurn;

class DrawingObjectsTest {
    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void eachBoxReachesFromThePressToTheRelease(Grid grid) {
        ObjectRig rig = new ObjectRig(grid);
        PixelPoint from = new PixelPoint(430, 400);
        PixelPoint to = new PixelPoint(400, 290);
        List.of("Rectangle", "Ellipse", "Capsule", "Text")
                .forEach(kind -> rig.tool("insert" + kind).drag(from, to));

        assertEquals(List.of("Add Rectangle", "Add Ellipse", "Add Capsule", "Add Text"), rig.steps());
        assertEquals(
                List.of(Shape.Plain.RECTANGLE, Shape.Plain.ELLIPSE, Shape.Plain.CAPSULE),
                rig.objects().stream().limit(3).map(MapObject::shape).toList());
        for (int id : List.of(1, 4)) {
            ObjectRig.assertNear(to, rig.seen(id).outline().get(0));
            ObjectRig.assertNear(from, rig.seen(id).outline().get(2));
        }
        assertEquals(
                1,
                rig.objects().stream().limit(3).map(MapObject::pose).distinct().count());
        assertEquals(Set.of(4), rig.session.objects().ids());
        assertEquals(5, rig.session.map().info().nextObjectId());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void pointsTilesAndOutlinesLandUnderThePointer(Grid grid) {
        ObjectRig rig = new ObjectRig(grid);
        List<PixelPoint> corners =
                List.of(new PixelPoint(300, 300), new PixelPoint(420, 310), new PixelPoint(350, 440));
        rig.tool("insertPoint").click(corners.get(0)).tool("insertPolygon");
        corners.forEach(rig::click);
        rig.click(corners.get(0).plus(2, 2));
        corners.forEach(rig::click);
        rig.run(session -> OutlineDrawing.underWayIn(session).orElseThrow().dropLastPoint())
                .run(session -> OutlineDrawing.underWayIn(session).orElseThrow().end());
        rig.run(session -> session.selectStamp(Stamp.of(1, Maps.tile(5)))).click(corners.get(1));

        assertEquals(List.of("Add Point", "Add Polygon", "Add Polyline", "Add Tile Object"), rig.steps());
        ObjectRig.assertNear(corners.get(0), rig.seen(1).anchor());
        ObjectRig.assertNear(corners, rig.seen(2).outline(), 1);
        ObjectRig.assertNear(corners.subList(0, 2), rig.seen(3).outline(), 1);
        assertEquals(
                List.of(true, false),
                List.of(rig.seen(2).object().isClosed(), rig.seen(3).object().isClosed()));
        ObjectRig.assertNear(corners.get(1), rig.seen(4).bounds().centre());
        assertEquals(Maps.tile(5), rig.seen(4).shown().tile());
    }

    @ParameterizedTest
    @MethodSource(ToolRig.GRIDS)
    void controlSnapsToACornerOfACell(Grid grid) {
        ObjectRig rig = new ObjectRig(grid);
        PixelPoint corner =
                new Projection(grid, 7, -5).outlineOf(new TileRect(3, 3, 1, 1)).get(1);
        rig.tool("insertPoint").hold(Modifier.CONTROL).click(corner.plus(6, -9));

        ObjectRig.assertNear(List.of(corner), List.of(rig.seen(1).anchor()), 0.001);
    }

    @Test
    void aClickMakesACellAndKeysMakeItEvenAndCentred() {
        ObjectRig rig = new ObjectRig(SQUARES)
                .tool("insertEllipse")
                .click(107, 95)
                .hold(Modifier.SHIFT, Modifier.ALT)
                .drag(107, 95, 137, 105);

        assertEquals(
                List.of(new MapObject.Pose(100, 100, 16, 16, 0), new MapObject.Pose(70, 70, 60, 60, 0)),
                rig.objects().stream().map(MapObject::pose).toList());
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, 90", "LEFT, 90", "FLIP_VERTICALLY, 0"})
    void aTurnedStampBecomesARotation(StampTurn turn, double rotation) {
        ObjectRig rig =
                new ObjectRig(SQUARES).tool("insertTile").run(turn::applyTo).click(107, 95);

        long flips = switch (turn) {
            case RIGHT -> 0;
            case LEFT -> Cell.FLIP_HORIZONTAL | Cell.FLIP_VERTICAL;
            default -> Cell.FLIP_VERTICAL;
        };
        assertEquals(Maps.tile(0) | flips, rig.objects().get(0).tile());
        assertEquals(rotation, rig.objects().get(0).pose().rotation());
    }

    @Test
    void aMapWithNoObjectLayerGetsOneInTheSameStep() {
        ObjectRig rig =
                new ObjectRig(Maps.blank(SQUARES, 16)).tool("insertRectangle").drag(10, 10, 50, 30);
        assertEquals("Object Layer 1", rig.session.layer().orElseThrow().name());

        rig.run(session -> session.accelerator().history().undo());
        assertEquals(rig.tiles.first, rig.session.map());
        assertEquals(Set.of(), rig.session.objects().ids());
    }

    @Test
    void toolAndLayerFollowEachOther() {
        ObjectRig rig = new ObjectRig(SQUARES);
        assertEquals("Select Objects", rig.session.tool().orElseThrow().name());
        rig.tool("insertPoint")
                .run(session -> session.layers().select(Maps.GROUND))
                .tool("bucket")
                .run(session -> session.layers().select(ObjectRig.LAYER));
        assertEquals("Insert Point", rig.session.tool().orElseThrow().name());

        assertEquals(
                Maps.GROUND, rig.tool("eraser").session.layer().orElseThrow().id());
        assertEquals(
                ObjectRig.LAYER,
                rig.tool("insertText").session.layer().orElseThrow().id());
    }

    @Test
    void aLockedLayerAndACancelledOutlineGetNothing() {
        ObjectRig rig = new ObjectRig(SQUARES)
                .tool("insertPolygon")
                .click(10, 10)
                .click(90, 10)
                .click(50, 70)
                .run(EditSession::cancel);
        rig.run(session -> new LayerEdits(session).toggle(LayerSwitch.LOCKED, List.of(ObjectRig.LAYER)))
                .tool("insertPoint")
                .click(20, 20);

        assertEquals(List.of(), rig.objects());
        assertEquals(Optional.of("Layer \"things\" is locked"), rig.session.refusal());
    }
}
