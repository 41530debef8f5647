package org.tilewright.formats.tiled.internal.lua;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Detaching;

/** Turns a map into the one that Lua loaders expect: objects state all their values, and gids have no gaps. */
final class ExportedMap {

    private final TileMap map;

    private ExportedMap(TileMap map) {
        this.map = map;
    }

    static TileMap of(TileMap map) {
        TileMap detached = Detaching.of(map);
        ExportedMap exported = new ExportedMap(detached);
        return detached.withEachLayer(exported::layer).withTilesets(exported.renumbered());
    }

    private Layer layer(Layer layer) {
        return layer instanceof ObjectLayer objects
                ? objects.withObjects(
                        objects.objects().stream().map(this::sized).toList())
                : layer;
    }

    /** A side of a tile object that its file leaves out is the tile's. */
    private MapObject sized(MapObject object) {
        ImageRegion picture = pictureOf(object.tile());
        if (picture == null) {
            return object;
        }
        MapObject.Pose own = object.pose();
        double width = own.width() == 0 ? picture.width() : own.width();
        double height = own.height() == 0 ? picture.height() : own.height();
        return object.withPose(own.sized(width, height));
    }

    private @Nullable ImageRegion pictureOf(long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        return tileset == null ? null : tileset.tiles().picture(Cell.tileId(cell));
    }

    /** Some loaders count tiles and ignore firstgid. {@link GidTable} makes room for ids in use beyond a tileset. */
    private List<TilesetSlot> renumbered() {
        List<TilesetSlot> renumbered = new ArrayList<>();
        int next = 1;
        for (TilesetSlot slot : map.tilesets()) {
            renumbered.add(new TilesetSlot(slot.slot(), slot.tileset(), slot.link(), next));
            next = Math.min(next + highestIdOf(slot.tileset()), Cell.MAX_TILE_ID) + 1;
        }
        return renumbered;
    }

    private static int highestIdOf(Tileset tileset) {
        Tiles tiles = tileset.tiles();
        int pictured = tiles.count() == 0 ? -1 : tiles.idAt(tiles.count() - 1);
        return tileset.tileInfos().keySet().stream().reduce(pictured, Math::max);
    }
}
