package org.tilewright.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.testing.Maps;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sight;
import org.tilewright.tools.internal.objects.Sketch;

/** A session with the object tools, driven by the map's pixels at 100%. It judges objects by where they are drawn. */
final class ObjectRig {
    static final int LAYER = 3;
    static final Grid SQUARES = Grid.orthogonal(40, 40, 16, 16);

    final ToolRig tiles;
    final EditSession session;
    private Scene scene;

    /** With an empty object layer on top, which is offset and is the current one. */
    ObjectRig(Grid grid) {
        this(withLayer(Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE), List.of()));
        session.layers().select(LAYER);
    }

    ObjectRig(TileMap map) {
        this(new ToolRig(map));
    }

    ObjectRig(ToolRig tiles) {
        this.tiles = tiles;
        session = tiles.session;
        scene = Scene.of(session.map(), new TileCache().images(missing -> {}), setting -> Optional.empty());
        session.easel().lookThrough(() -> {
            scene = scene.showing(session.map());
            return new Sight(scene, new Camera(1, 0, 0, 1000, 1000), 1);
        });
    }

    static TileMap withLayer(TileMap map, List<MapObject> objects) {
        Layer layer = new ObjectLayer(LayerInfo.named(LAYER, "things").withOffset(7, -5), objects);
        return map.withLayers(
                Stream.concat(map.layers().stream(), Stream.of(layer)).toList());
    }

    ObjectRig tool(String key) {
        tiles.tool(key);
        return this;
    }

    ObjectRig hold(Modifier... keys) {
        tiles.hold(keys);
        return this;
    }

    ObjectRig run(Consumer<EditSession> command) {
        tiles.run(command);
        return this;
    }

    ObjectRig moveTo(PixelPoint place) {
        session.movePointer(new Projection(session.map().grid(), 0, 0).cellAt(place.x(), place.y()), place);
        tiles.settle();
        return this;
    }

    ObjectRig click(double x, double y) {
        return drag(x, y, x, y);
    }

    ObjectRig click(PixelPoint place) {
        return drag(place, place);
    }

    ObjectRig drag(double x1, double y1, double x2, double y2) {
        return drag(new PixelPoint(x1, y1), new PixelPoint(x2, y2));
    }

    ObjectRig drag(PixelPoint from, PixelPoint to) {
        moveTo(from);
        session.press();
        moveTo(to);
        return run(EditSession::release);
    }

    List<MapObject> objects() {
        return ObjectEdits.layersOf(session.map()).stream()
                .flatMap(layer -> layer.objects().stream())
                .toList();
    }

    Seen seen(int id) {
        return session.easel().sight().find(List.of(id)).get(0);
    }

    /** The handles and the points that the tool shows. */
    List<PixelPoint> knobs(Sketch.Kind kind) {
        return Sketch.of(session, session.easel().sight()).knobs().stream()
                .filter(knob -> knob.kind() == kind)
                .map(Sketch.Knob::place)
                .toList();
    }

    List<String> steps() {
        return tiles.history().names();
    }

    /** Whole pixels of a slanted grid are up to this far apart on the screen. */
    static void assertNear(PixelPoint expected, PixelPoint actual) {
        assertNear(List.of(expected), List.of(actual), 1);
    }

    /** In any order. */
    static void assertNear(List<PixelPoint> expected, List<PixelPoint> actual, double within) {
        assertEquals(expected.size(), actual.size());
        expected.forEach(point -> assertTrue(
                actual.stream().anyMatch(other -> other.minus(point).length() <= within),
                () -> point + " is not among " + actual));
    }
}
