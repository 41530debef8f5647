package org.tilewright.ldtk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;

/** Random heaps of tiles: none is lost, and each pixel is covered by the same tiles in the same order. */
class LdtkDrawOrderTest {
    @ParameterizedTest
    @CsvSource({"1,8,60", "2,4,60", "3,16,60", "4,5,60", "5,8,2000"})
    void tilesAreDrawnAsInLdtk(long seed, int grid, int count, @TempDir Path folder) throws IOException {
        Random random = new Random(seed);
        Map<TilePoint, List<String>> expected = new HashMap<>();
        List<String> tiles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int x = (random.nextInt(6) - 1) * grid + (random.nextInt(5) == 0 ? 3 : 0);
            int y = random.nextInt(4) * grid;
            int id = random.nextInt(6);
            double opacity = random.nextInt(4) == 0 ? 0.5 : 1;
            tiles.add("{'px': [%s, %s], 'src': [%s, %s], 'a': %s}".formatted(x, y, id % 3 * 8, id / 3 * 8, opacity));
            cover(expected, x, y, id, opacity);
        }
        Castle castle = new Castle(folder)
                .edit(folder.resolve("castle/Cellar.ldtkl"), "'__gridSize': 4", "'__gridSize': " + grid);
        castle.edit(castle.cellar, "'gridTiles': []", "'gridTiles': " + tiles).convert();

        TileMap map = castle.map("Cellar");
        Map<TilePoint, List<String>> drawn = new HashMap<>();
        List<Layer> floors = map.layers().stream()
                .filter(layer -> layer.name().startsWith("Floor"))
                .toList();
        floors.forEach(layer -> draw(drawn, layer, map.grid()));
        assertEquals(expected, drawn);
        assertTrue(floors.size() <= 65, floors.size() + " layers");
    }

    private static void draw(Map<TilePoint, List<String>> drawn, Layer layer, Grid grid) {
        LayerInfo info = layer.info();
        if (layer instanceof ObjectLayer objects) {
            assertTrue(objects.drawnInOrder());
            for (MapObject object : objects.objects()) {
                double opacity = info.opacity() * object.opacity();
                cover(drawn, (int) object.pose().x(), (int) object.pose().y() - 8, Cell.tileId(object.tile()), opacity);
            }
            return;
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                long cell = ((TileLayer) layer).cells().get(x, y);
                int top = (y + 1) * grid.tileHeight() - 8 + (int) info.offsetY();
                if (cell != Cell.EMPTY) {
                    cover(drawn, x * grid.tileWidth(), top, Cell.tileId(cell), info.opacity());
                }
            }
        }
    }

    private static void cover(Map<TilePoint, List<String>> pixels, int left, int top, int id, double opacity) {
        for (int i = 0; i < 8 * 8; i++) {
            pixels.computeIfAbsent(new TilePoint(left + i % 8, top + i / 8), pixel -> new ArrayList<>())
                    .add(id + " at " + opacity);
        }
    }
}
