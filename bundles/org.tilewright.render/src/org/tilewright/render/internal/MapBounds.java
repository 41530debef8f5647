package org.tilewright.render.internal;

import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;

/** What a picture of a whole map covers. Tiles and objects that overhang it are cut off. */
final class MapBounds {
    private MapBounds() {}

    static PixelRect of(TileMap map) {
        PixelRect plain = new Projection(map.grid(), 0, 0).pixelsOf(cellsOf(map));
        PixelRect bounds = plain;
        for (Layer layer : map.effectiveLayers()) {
            PixelRect own = plain.moved(layer.info().offsetX(), layer.info().offsetY());
            if (layer instanceof ImageLayer picture) {
                own = own.union(imageOf(picture, plain));
            }
            bounds = layer instanceof GroupLayer ? bounds : bounds.union(own);
        }
        return new PixelRect(
                Math.floor(bounds.left()),
                Math.floor(bounds.top()),
                Math.ceil(bounds.right()),
                Math.ceil(bounds.bottom()));
    }

    private static TileRect cellsOf(TileMap map) {
        Grid grid = map.grid();
        TileRect cells = TileRect.NONE;
        if (grid.infinite()) {
            for (TileLayer layer : map.tileLayers()) {
                cells = cells.union(layer.cells().bounds());
            }
        }
        return cells.isEmpty() ? new TileRect(0, 0, Math.max(1, grid.width()), Math.max(1, grid.height())) : cells;
    }

    /** Along an axis on which it repeats, an image widens nothing. */
    private static PixelRect imageOf(ImageLayer layer, PixelRect plain) {
        if (layer.image() == null) {
            return plain;
        }
        PixelRect image = new PixelRect(
                        0, 0, layer.image().width(), layer.image().height())
                .moved(layer.info().offsetX(), layer.info().offsetY());
        PixelRect across = layer.repeatsX() ? plain : image;
        PixelRect down = layer.repeatsY() ? plain : image;
        return new PixelRect(across.left(), down.top(), across.right(), down.bottom());
    }
}
