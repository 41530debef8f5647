package org.tilewright.benchmarks.crowds;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sight;

/** A map of shapes and tile objects at random places. Some have names, and some name others. */
final class Crowd implements AutoCloseable {
    /** In cells: room for a thousand objects, and for the screen to pan. */
    static final int SMALL_SIDE = 160;

    private static final int FEW = 1000;
    private static final int PAN_FRAMES = 61;
    private static final int PAN_PIXELS = 8;

    private final OurServices services;
    private final OurWindow window;
    private final MapDocument document;
    private final List<MapObject> objects = new ArrayList<>();
    private final Scene scene;
    private final Random random = new Random(1);

    /** {@code times} multiplies each side of the map, whose tileset is the world's. */
    Crowd(OurServices services, OurWindow window, Path world, int times) throws ProblemException {
        this.services = services;
        this.window = window;
        document = services.documents().borrow(world, Owner.thisThread(), Settings.DEFAULT);
        Grid small = document.map().grid();
        Grid grid =
                Grid.orthogonal(times * small.width(), times * small.height(), small.tileWidth(), small.tileHeight());
        for (int id = 1; id <= FEW * times * times; id++) {
            objects.add(objectOn(grid, id));
        }
        document.accelerator()
                .begin("Crowd")
                .change(map -> new TileMap(
                        grid, map.tilesets(), List.of(new ObjectLayer(LayerInfo.named(1, "objects"), objects))))
                .commit();
        scene = services.sceneOf(document.map());
    }

    /** The median frame of a diagonal pan, on a stage that starts with no page. */
    long pan() throws InterruptedException {
        try (OurStage stage = staged()) {
            stage.drawUntilSharp();
            List<Long> nanos = new ArrayList<>();
            for (int frame = 0; frame < PAN_FRAMES; frame++) {
                long start = System.nanoTime();
                stage.viewport().panBy(PAN_PIXELS, PAN_PIXELS);
                stage.drawUntilSharp();
                nanos.add(System.nanoTime() - start);
            }
            return new Timings(nanos).nanos().get(PAN_FRAMES / 2);
        }
    }

    long drawFirst() throws InterruptedException {
        try (OurStage stage = staged()) {
            long start = System.nanoTime();
            stage.drawUntilSharp();
            long nanos = System.nanoTime() - start;
            if (Arrays.stream(Screen.readPixels()).distinct().count() < 100) {
                throw new BenchmarkException("The frame shows no objects.");
            }
            return nanos;
        }
    }

    /** At the places of objects from all over the map. */
    long pick() {
        Sight sight = new Sight(scene, new Camera(1, 0, 0, Screen.WIDTH, Screen.HEIGHT), 1);
        List<MapObject> wanted =
                random.ints(FEW, 0, objects.size()).mapToObj(objects::get).toList();
        List<PixelPoint> places = wanted.stream()
                .map(object -> new PixelPoint(object.pose().x(), object.pose().y()))
                .toList();
        long start = System.nanoTime();
        List<List<Seen>> found = places.stream().map(sight::at).toList();
        long nanos = System.nanoTime() - start;
        for (int i = 0; i < wanted.size(); i++) {
            if (!found.get(i).stream()
                    .map(Seen::id)
                    .toList()
                    .contains(wanted.get(i).id())) {
                throw new BenchmarkException(
                        "A pick missed object " + wanted.get(i).id() + ".");
            }
        }
        return nanos;
    }

    @Override
    public void close() {
        document.close();
    }

    private OurStage staged() {
        OurStage stage = services.show(document, scene, window);
        PixelPoint centre =
                scene.bounds().centre().plus(-PAN_FRAMES * PAN_PIXELS / 2.0, -PAN_FRAMES * PAN_PIXELS / 2.0);
        stage.viewport().zoomTo(1, 0, 0);
        stage.viewport().centreOn(centre.x(), centre.y());
        return stage;
    }

    /** Each has its place on its outline. */
    private MapObject objectOn(Grid grid, int id) {
        MapObject.Pose pose = new MapObject.Pose(
                random.nextInt(grid.width() * grid.tileWidth()),
                random.nextInt(grid.height() * grid.tileHeight()),
                16 + random.nextInt(32),
                16 + random.nextInt(32),
                0);
        Shape triangle = new Shape.Outline(
                List.of(new Shape.Vertex(0, 0), new Shape.Vertex(pose.width(), 8), new Shape.Vertex(8, pose.height())),
                true);
        Shape shape = List.of(Shape.Plain.RECTANGLE, Shape.Plain.RECTANGLE, Shape.Plain.POINT, triangle)
                .get(id % 4);
        MapObject object = MapObject.of(
                        pose, shape, id % 4 == 0 ? Cell.of(1, random.nextInt(Worlds.TILE_COUNT)) : Cell.EMPTY)
                .withId(id)
                .withName(id % 10 == 0 ? "spawn" : "");
        return id % 100 == 0
                ? object.withCustom(new CustomData(
                        "",
                        PropertySet.NONE.with(
                                "next", new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, String.valueOf(id - 1)))))
                : object;
    }
}
