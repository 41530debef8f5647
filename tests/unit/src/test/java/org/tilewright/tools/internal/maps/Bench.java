package org.tilewright.tools.internal.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.Region;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Shape;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Lattice;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;

/** A session whose workers run when the test says so, and maps to edit in it. */
final class Bench {
    static final int OBJECTS = 3;
    static final int IMAGE = 4;
    static final int GROUP = 5;
    static final String GRIDS = "org.tilewright.tools.internal.maps.Bench#grids";

    final List<String> failures = new ArrayList<>();
    final ManualOwner owner;
    final ManualExecutor workers = new ManualExecutor();
    final EditSession session;
    final MapEdits maps;
    final LayerEdits layers;

    Bench(TileMap map) {
        this(map, new ManualOwner());
    }

    private Bench(TileMap map, ManualOwner owner) {
        this(new Accelerators().create(map, owner), owner);
    }

    Bench(Accelerator accelerator, ManualOwner owner) {
        this.owner = owner;
        session = new EditSession(accelerator, new Product().tools, workers);
        session.proposals().onFailure(failures::add);
        maps = new MapEdits(session);
        layers = new LayerEdits(session);
    }

    /** Of 20x12 cells of 16x8 pixels: every orientation and stagger, finite and infinite. */
    static Stream<Grid> grids() {
        List<Grid> grids = new ArrayList<>();
        for (Orientation orientation : Orientation.values()) {
            boolean staggered = orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
            for (int way = 0; way < (staggered ? 4 : 1); way++) {
                int skew = orientation == Orientation.OBLIQUE ? 2 : 0;
                grids.add(new Grid(
                        orientation,
                        RenderOrder.RIGHT_DOWN,
                        20,
                        12,
                        false,
                        16,
                        8,
                        new Grid.Stagger(way / 2 == 1, way % 2 == 1, orientation == Orientation.HEXAGONAL ? 4 : 0),
                        skew,
                        -skew));
            }
        }
        return grids.stream().flatMap(grid -> Stream.of(grid, grid.withInfinite(true)));
    }

    /** Ground, where each cell has a tile of its own; then a group of a few props, a point in cell 9,6, and an image. */
    static TileMap level(Grid grid) {
        TileMap map = Maps.blank(grid, CellGrid.DEFAULT_CHUNK_SIZE);
        TileLayer ground = map.tileLayer(Maps.GROUND);
        long[] cells = IntStream.range(0, grid.width() * grid.height())
                .mapToLong(Maps::tile)
                .toArray();
        map = map.with(ground.withCells(ground.cells().toBuilder()
                .write(new TileRect(0, 0, grid.width(), grid.height()), cells)
                .build()));
        map = Samples.filled(map, Maps.PROPS, new TileRect(7, 5, 3, 2), Maps.tile(900));
        PixelPoint centre =
                new Projection(grid, 0, 0).pixelsOf(new TileRect(9, 6, 1, 1)).centre();
        PixelPoint origin = Lattice.of(grid).pointOf(0, 0);
        PixelPoint place = ObjectPlaces.objectStep(grid, centre.plus(-origin.x(), -origin.y()));
        return map.withLayers(List.of(
                map.layer(Maps.GROUND),
                new GroupLayer(
                        LayerInfo.named(GROUP, "group"),
                        List.of(
                                map.layer(Maps.PROPS),
                                new ObjectLayer(
                                        LayerInfo.named(OBJECTS, "objects"),
                                        List.of(object(
                                                1, new MapObject.Pose(place.x(), place.y(), 0, 0, 0), Cell.EMPTY))),
                                new ImageLayer(
                                        LayerInfo.named(IMAGE, "image").withOffset(3, 4), null, false, false)))));
    }

    static TileMap level() {
        return level(Grid.orthogonal(20, 12, 16, 8));
    }

    static MapObject object(int id, MapObject.Pose pose, long tile) {
        return new MapObject(id, "", pose, Shape.Plain.RECTANGLE, tile, 1, true, CustomData.NONE, null);
    }

    /** Where each tile of the ground is seen, and then the point and the image. */
    static Map<Object, PixelPoint> look(TileMap map) {
        Map<Object, PixelPoint> places = new HashMap<>();
        CellGrid cells = map.tileLayer(Maps.GROUND).cells();
        TileRect area = cells.filledBounds();
        Lattice lattice = Lattice.of(map.grid());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                places.put(cells.get(x, y), lattice.cornerOf(x, y));
            }
        }
        places.remove(Cell.EMPTY);
        objects(map)
                .forEach(object -> places.put(
                        "point",
                        lattice.pointOf(object.pose().x(), object.pose().y())));
        places.put(
                "image",
                new PixelPoint(
                        map.layer(IMAGE).info().offsetX(),
                        map.layer(IMAGE).info().offsetY()));
        return places;
    }

    /** How many different moves on the screen lie between two versions. One means that the look is kept. */
    static long moves(TileMap before, TileMap after) {
        Map<Object, PixelPoint> old = look(before);
        return look(after).entrySet().stream()
                .map(now -> List.of(
                        Math.round(100
                                * (now.getValue().x() - old.get(now.getKey()).x())),
                        Math.round(100
                                * (now.getValue().y() - old.get(now.getKey()).y()))))
                .distinct()
                .count();
    }

    static List<MapObject> objects(TileMap map) {
        return ((ObjectLayer) map.layer(OBJECTS)).objects();
    }

    /** Once all work has landed. */
    TileMap map() {
        owner.settleWith(workers);
        return session.map();
    }

    TileMap run(Plan plan) {
        session.run(plan.name(), plan.work());
        return map();
    }

    List<String> steps() {
        map();
        return session.accelerator().history().names();
    }

    TileMap undo() {
        map();
        session.accelerator().history().undo();
        return map();
    }

    void select(TileRect cells) {
        session.edit("Select", edit -> session.selection().set(edit, Region.of(cells)));
    }

    LayerEdits choose(Integer... ids) {
        map();
        session.layers().select(List.of(ids));
        return layers;
    }
}
