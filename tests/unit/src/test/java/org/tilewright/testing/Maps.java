package org.tilewright.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;

/** Maps made in memory. */
public final class Maps {
    public static final int GROUND = 1;
    public static final int PROPS = 2;
    public static final int TILES = 1000;

    private Maps() {}

    public static long tile(int id) {
        return Cell.of(1, id);
    }

    /** Two empty layers, and a tileset whose image is nowhere. */
    public static TileMap blank(int width, int height) {
        return blank(Grid.orthogonal(width, height, 8, 8), CellGrid.DEFAULT_CHUNK_SIZE);
    }

    public static TileMap infinite(int chunkSize) {
        return blank(Grid.orthogonal(4, 4, 8, 8).withInfinite(true), chunkSize);
    }

    public static TileMap blank(Grid grid, int chunkSize) {
        TilesetInfo.Sheet sheet = new TilesetInfo.Sheet(image(Path.of("none.png"), 80, 8 * TILES / 10), 0, 0);
        Tileset tileset = Tileset.of("tiles", 8, 8, TilesetInfo.of(sheet, CustomData.NONE), Map.of(), List.of());
        CellGrid empty = CellGrid.empty(chunkSize);
        return new TileMap(
                grid,
                List.of(new TilesetSlot(1, tileset, null, 1)),
                List.of(
                        new TileLayer(LayerInfo.named(GROUND, "ground"), grid.area(), empty),
                        new TileLayer(LayerInfo.named(PROPS, "props"), grid.area(), empty)));
    }

    /** The whole of an image, whose file need not exist. */
    public static ImageRegion image(Path file, int width, int height) {
        return new ImageRegion(new ImageSource.Linked(Link.to(file), ImageSource.NO_COLOUR), 0, 0, width, height);
    }

    public static long[] cells(TileMap map, int layerId, TileRect area) {
        long[] cells = new long[(int) area.cellCount()];
        map.tileLayer(layerId).cells().read(area, cells);
        return cells;
    }
}
