package org.tilewright.overlays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Subscription;
import org.tilewright.model.World;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.overlays.internal.worlds.MapLoader;
import org.tilewright.overlays.internal.worlds.WorldArranging;
import org.tilewright.overlays.internal.worlds.WorldFollower;
import org.tilewright.overlays.internal.worlds.WorldView;
import org.tilewright.render.Camera;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;

/** A row or a block of small maps that a pattern places, with the first one on a stage. The test runs the loader. */
final class WorldRig implements AutoCloseable {
    static final int CELLS = 4;
    static final int PIXELS = 8 * CELLS;
    static final String PATTERN = """
            {
                "patterns": [
                    {
                        "multiplierX": 32,
                        "multiplierY": 32,
                        "regexp": "map_(\\\\d+)_(\\\\d+)"
                    }
                ],
                "type": "world"
            }
            """;

    final StageRig rig;
    final Path folder;
    final WorldView view;
    final MapLoader loader;
    final List<MapDocument> kept = new ArrayList<>();
    final List<String> read = new ArrayList<>();
    final List<String> failures = new ArrayList<>();

    private final ManualExecutor worker = new ManualExecutor();
    private Subscription following;

    /** The home map is blue, and has its tileset in another slot than the others, which are green. */
    WorldRig(Path place, int columns, int rows, long budgetBytes) throws IOException {
        folder = place.toRealPath();
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        Tmx.writeSheet(folder.resolve("other.png"), 8, 8, Tmx.COLOURS[1]);
        for (int i = 1; i < columns * rows; i++) {
            write(
                    i % columns,
                    i / columns,
                    Tmx.TILESET.replace("tiles.png", "other.png") + Tmx.csvLayer(1, "", "1,".repeat(CELLS * CELLS)));
        }
        Files.writeString(folder.resolve("all.world"), PATTERN);
        rig = new StageRig(write(0, 0, Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(CELLS * CELLS))), StageRig.SIDE);
        view = rig.stage.world();
        loader = new MapLoader(
                rig.product.documents,
                rig.owner,
                Settings.DEFAULT,
                map -> {
                    read.add(map.layers().get(0).name());
                    return Scenes.of(map);
                },
                worker,
                budgetBytes);
        following = WorldFollower.around(rig.stage, loader, rig.document::file, kept::add);
        rig.stage.session().proposals().onFailure(failures::add);
        rig.product.overlays.setShown("org.tilewright.grid", false);
        lookAt(4, PIXELS, PIXELS / 2);
    }

    Path file(int column, int row) {
        return folder.resolve("map_" + column + "_" + row + ".tmx");
    }

    Path write(int column, int row, String body) throws IOException {
        return Files.writeString(file(column, row), Tmx.map(CELLS, CELLS, "", body));
    }

    /** In place of the home map's neighbours, it shows all maps to be arranged. */
    WorldArranging arrange(AssetDocument<World> world) throws IOException {
        following.close();
        WorldArranging arranging = new WorldArranging(
                rig.stage, world, rig.product.documents.worlds().load(world.file()));
        view.setPointer(arranging);
        following = WorldFollower.of(rig.stage, loader, arranging);
        settle();
        return arranging;
    }

    void lookAt(double zoom, double x, double y) {
        settle();
        rig.stage.viewport().zoomTo(zoom, 0, 0);
        rig.stage.viewport().centreOn(x, y);
        settle();
    }

    void settle() {
        do {
            rig.settle();
        } while (worker.runAll() + rig.owner.tasks.runAll() > 0);
        rig.waitASecond();
    }

    /** At a pixel of the home map. */
    int colourAt(double x, double y) {
        Camera camera = rig.stage.viewport().camera();
        return rig.surface.pixel(camera.screenX(x), camera.screenY(y));
    }

    void drag(double x1, double y1, double x2, double y2) {
        Camera camera = rig.stage.viewport().camera();
        StagePointer pointer = rig.stage.pointer();
        pointer.moveTo(camera.screenX(x1), camera.screenY(y1));
        pointer.press(StagePointer.Press.USE);
        pointer.moveTo(camera.screenX(x2), camera.screenY(y2));
        pointer.release();
        pointer.leave();
        settle();
    }

    @Override
    public void close() {
        following.close();
        kept.forEach(MapDocument::close);
        rig.close();
    }
}
