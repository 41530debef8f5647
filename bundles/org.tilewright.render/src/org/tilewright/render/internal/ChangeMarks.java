package org.tilewright.render.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** Where the differences between two versions of a map are, in its pixels. */
public record ChangeMarks(List<Cells> cells, List<Box> objects) {
    public static final ChangeMarks NONE = new ChangeMarks(List.of(), List.of());

    /** So that a point, or a level line, has something inside. */
    private static final int MARGIN = 2;

    /** The scenes are of the two maps of {@code diff}. An object that has changed is marked in both of its places. */
    public static ChangeMarks of(Diff diff, Scene before, Scene after) {
        return of(diff, before, after, scene -> true);
    }

    /** For a picture of one of the two scenes: an object that has changed is marked only where that has it. */
    public static ChangeMarks seenIn(Scene shown, Diff diff, Scene before, Scene after) {
        return of(diff, before, after, shown::equals);
    }

    private static ChangeMarks of(Diff diff, Scene before, Scene after, Predicate<Scene> isShown) {
        Map<List<Object>, Cells> cells = new LinkedHashMap<>();
        Map<Integer, Difference.Kind> objects = new LinkedHashMap<>();
        for (Difference each : diff.differences()) {
            Difference.Kind kind = each.isWhole() ? each.kind() : Difference.Kind.CHANGED;
            if (each.objectId() != 0) {
                objects.put(each.objectId(), kind);
            } else if (!each.cells().isEmpty()) {
                TileMap map = (kind == Difference.Kind.REMOVED ? before : after).map();
                map.effectiveLayers().stream()
                        .filter(layer -> layer.id() == each.layerId())
                        .map(Layer::info)
                        .forEach(layer -> cells.merge(
                                List.of(kind, layer.offsetX(), layer.offsetY()),
                                new Cells(kind, each.cells(), Projection.of(map.grid(), layer)),
                                (one, other) -> new Cells(kind, one.region.union(other.region), one.projection)));
            }
        }
        return new ChangeMarks(
                List.copyOf(cells.values()),
                Stream.of(before, after)
                        .flatMap(scene -> boxesIn(scene, objects)
                                .filter(box -> isShown.test(scene) || box.kind != Difference.Kind.CHANGED))
                        .distinct()
                        .toList());
    }

    /** Straight ARGB: green for what is added, red for what is removed, and amber for what has changed. */
    public static int colourOf(Difference.Kind kind) {
        return switch (kind) {
            case ADDED -> 0xFF_3DDC6E;
            case REMOVED -> 0xFF_FF5147;
            case CHANGED -> 0xFF_FFB020;
        };
    }

    /** Around each. */
    public List<PixelRect> areas() {
        return Stream.concat(
                        cells.stream().map(each -> each.projection.pixelsOf(each.region.bounds())),
                        objects.stream().map(Box::area))
                .toList();
    }

    private static Stream<Box> boxesIn(Scene scene, Map<Integer, Difference.Kind> objects) {
        return scene.map().effectiveLayers().stream()
                .filter(ObjectLayer.class::isInstance)
                .flatMap(layer -> objects.entrySet().stream()
                        .flatMap(each -> scene.objectsOf(layer.id()).find(each.getKey()).stream()
                                .map(object -> new Box(
                                        each.getValue(),
                                        object.bounds()
                                                .moved(
                                                        layer.info().offsetX(),
                                                        layer.info().offsetY())
                                                .grownBy(MARGIN)))));
    }

    /** Of the layers that have one offset. */
    public record Cells(Difference.Kind kind, Region region, Projection projection) {}

    /** Around one object. */
    public record Box(Difference.Kind kind, PixelRect area) {}
}
