package org.tilewright.render.internal;

import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.registry.Argb;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** Draws the tile layers of one scene to one sink. One thread. */
final class CellDrawing {
    private static final int RECENT = 1 << 10;
    /** With more cells than this along a pixel, drawing them all would cost more than the pixels do. */
    private static final double MOST_CELLS_ALONG_A_PIXEL = 1.5;

    private final Scene scene;
    private final SpriteSink sink;
    /** Spares most cells the look-up in the shared table. */
    private final long[] recentCells = new long[RECENT];

    private final Sprite[] recentSprites = new Sprite[RECENT];
    /** 0 until it is needed. */
    private final int[] recentColours = new int[RECENT];

    CellDrawing(Scene scene, SpriteSink sink) {
        this.scene = scene;
        this.sink = sink;
    }

    void draw(TileLayer layer, PixelRect area) {
        Projection projection = Projection.of(scene.map().grid(), layer.info());
        double cellArea = projection.lattice().cellArea();
        sink.style(Figure.tintOf(layer.info(), 1), layer.info().blend());
        if (scene.sprites.grain() * sink.scale() * MOST_CELLS_ALONG_A_PIXEL < 1) {
            sink.shade((x, y) -> {
                TilePoint place = projection.cellAt(x, y);
                long cell = layer.cells().get(place.x(), place.y());
                return cell == Cell.EMPTY || !layer.area().contains(place.x(), place.y())
                        ? 0
                        : colourOf(cell, cellArea);
            });
            return;
        }
        CellRun.Visitor visitor = (cell, x, y) -> sink.sprite(recentSprites[placeOf(cell)], x, y);
        for (CellRun run : scene.runsOf(layer, area)) {
            run.forEach(layer.cells(), projection, visitor);
        }
    }

    /** All of the tile's colour, spread over its cell. */
    private int colourOf(long cell, double cellArea) {
        int at = placeOf(cell);
        if (recentColours[at] == 0) {
            PixelRect box = recentSprites[at].look().box();
            recentColours[at] = Argb.strengthen(
                    recentSprites[at].reducedTo(0, 0, false).pixels()[0], box.width() * box.height() / cellArea);
        }
        return recentColours[at];
    }

    private int placeOf(long cell) {
        int at = Cell.hash(cell) & (RECENT - 1);
        if (recentCells[at] != cell) {
            recentCells[at] = cell;
            recentSprites[at] = scene.spriteOf(cell).at(scene.millis());
            recentColours[at] = 0;
        }
        return at;
    }
}
