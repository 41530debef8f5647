package org.tilewright.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.PlacedObject;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.SceneChange;
import org.tilewright.testing.Scenes;

class PlacedObjectsTest {
    private static final int LAYER = 1;
    private static final PixelRect ALL = new PixelRect(-100, -100, 1100, 1100);

    private final Random random = new Random(9);
    private int lastId;

    /** Some edits are large enough to make a new index. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterAnyEditsTheIndexFindsWhatAScanDoesAndTheChangeCoversThePicture(boolean drawnInOrder) {
        List<MapObject> objects =
                new ArrayList<>(Stream.generate(this::anyObject).limit(600).toList());
        Scene scene = Scenes.of(mapOf(objects, drawnInOrder));
        for (int round = 0; round < 40; round++) {
            IntStream.range(0, round % 10 == 9 ? 500 : 1 + random.nextInt(3)).forEach(i -> editOne(objects));
            Scene next = scene.showing(mapOf(objects, drawnInOrder));
            PixelRect area = new PixelRect(0, 0, 150, 150).moved(random.nextInt(900), random.nextInt(900));
            Stream<MapObject> scanned = objects.stream()
                    .filter(object -> object.visible() && boundsOf(object).intersects(area));
            assertEquals(
                    (drawnInOrder
                                    ? scanned
                                    : scanned.sorted(Comparator.comparingDouble(
                                            object -> object.pose().y())))
                            .toList(),
                    next.objectsOf(LAYER).in(area).stream()
                            .map(PlacedObject::own)
                            .toList());
            objects.forEach(object -> assertSame(
                    object,
                    next.objectsOf(LAYER).find(object.id()).orElseThrow().own()));
            assertCovered(scene, next);
            scene = next;
        }
    }

    @Test
    void anEditPlacesOnlyItsObjectAndRedrawsOnlyItsPlaces() {
        List<MapObject> objects =
                new ArrayList<>(Stream.generate(this::anyObject).limit(5000).toList());
        objects.set(70, objects.get(70).withPose(new MapObject.Pose(10, 10, 20, 20, 0)));
        Scene before = Scenes.of(mapOf(objects, false));
        objects.set(70, objects.get(70).withPose(new MapObject.Pose(50, 10, 20, 20, 0)));
        Scene after = before.showing(mapOf(objects, false));

        assertEquals(
                1,
                objects.stream()
                        .filter(object -> !before.objectsOf(LAYER)
                                .find(object.id())
                                .equals(after.objectsOf(LAYER).find(object.id())))
                        .count());
        assertEquals(new PixelRect(7, 7, 73, 33), new SceneChange(before, after).within(ALL, 1));
        assertEquals(Optional.empty(), after.objectsOf(LAYER).in(ALL, 4999));
    }

    private static void assertCovered(Scene before, Scene after) {
        double scale = 0.25;
        int side = 260;
        int[] old = Compositor.compose(before, scale, 0, 0, side, side);
        int[] fresh = Compositor.compose(after, scale, 0, 0, side, side);
        SceneChange change = new SceneChange(before, after);
        for (int i = 0; i < old.length; i += 7) {
            int row = i / side;
            PixelRect pixel = new PixelRect(0, 0, 1 / scale, 1 / scale).moved(i % side / scale, row / scale);
            assertTrue(old[i] == fresh[i] || change.within(pixel, scale) != null, pixel::toString);
        }
    }

    private void editOne(List<MapObject> objects) {
        int at = random.nextInt(objects.size());
        switch (random.nextInt(5)) {
            case 0 -> objects.remove(at);
            case 1 -> objects.add(at, anyObject());
            case 2 -> objects.set(at, anyObject().withId(objects.get(at).id()));
            case 3 ->
                objects.set(at, objects.get(at).withVisible(!objects.get(at).visible()));
            default -> Collections.swap(objects, at, random.nextInt(objects.size()));
        }
    }

    private MapObject anyObject() {
        return MapObject.of(
                        new MapObject.Pose(
                                random.nextInt(1000),
                                random.nextInt(100) * 10,
                                1 + random.nextInt(60),
                                1 + random.nextInt(60),
                                0),
                        Shape.Plain.RECTANGLE,
                        Cell.EMPTY)
                .withId(++lastId);
    }

    private static PixelRect boundsOf(MapObject object) {
        return new PixelRect(0, 0, object.pose().width(), object.pose().height())
                .moved(object.pose().x(), object.pose().y());
    }

    private static TileMap mapOf(List<MapObject> objects, boolean drawnInOrder) {
        return new TileMap(
                Grid.orthogonal(64, 64, 16, 16),
                List.of(),
                List.of(new ObjectLayer(LayerInfo.named(LAYER, ""), objects, 0, drawnInOrder)));
    }
}
