package org.tilewright.benchmarks.drawing;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.render.Camera;

/**
 * Two views of the same place take turns. One swaps the art of the tile in its middle. In the other, every cell becomes
 * another tile, so every chunk is rebuilt. The time runs from the new map until the device has the change.
 */
record ArtSwapping(String world, double zoom) implements Measurement<Race> {
    private static final int RUNS = 201;
    private static final int WARM_UPS = 600;
    /** Our side is too short to be compiled after so few runs. */
    private static final int OWN_WARM_UPS = 100_000;

    @Override
    public Race take() throws Exception {
        OurServices services = new OurServices().preferring(OurServices.INSTANCING);
        try (OurWindow window = new OurWindow();
                MapDocument document = services.open(Path.of(world))) {
            TileMap map = document.map();
            double middle = map.grid().width() * map.grid().tileWidth() / 2.0;
            Camera camera = Camera.centredOn(middle, middle, zoom, Screen.WIDTH, Screen.HEIGHT);
            long tile = map.tileLayers()
                    .get(0)
                    .cells()
                    .get(map.grid().width() / 2, map.grid().height() / 2);
            try (Flipper ours = new Flipper(services, window, camera, map, withArtSwapped(map, Cell.tileId(tile)));
                    Flipper baseline = new Flipper(services, window, camera, map, withOtherTiles(map))) {
                baseline.repeat(WARM_UPS, 1);
                ours.repeat(OWN_WARM_UPS, 1);
                Race race = Race.inTurns(WARM_UPS, RUNS, ours, baseline);
                ours.requireRightPictures();
                baseline.requireRightPictures();
                return race;
            }
        }
    }

    private static TileMap withArtSwapped(TileMap map, int tileId) {
        TileInfo other =
                new TileInfo(1, null, null, null, List.of(new AnimationFrame(tileId ^ 0x10, 1)), CustomData.NONE);
        return map.withEmbeddedTilesets(tileset -> Tileset.of(
                tileset.name(),
                tileset.tileWidth(),
                tileset.tileHeight(),
                tileset.info(),
                Map.of(tileId, other),
                List.of()));
    }

    private static TileMap withOtherTiles(TileMap map) {
        TileRect area = map.grid().area();
        long[] cells = new long[(int) area.cellCount()];
        TileMap changed = map;
        for (TileLayer layer : map.tileLayers()) {
            layer.cells().read(area, cells);
            Arrays.setAll(cells, i -> cells[i] == Cell.EMPTY ? Cell.EMPTY : cells[i] ^ 1);
            changed = changed.with(
                    layer.withCells(layer.cells().toBuilder().write(area, cells).build()));
        }
        return changed;
    }
}
