package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;

/** Parts of one image that are no tiles of a sheet. Each gets a PNG, since Tiled before 1.9 shows only whole images. */
final class Cutouts implements TileSource {
    private final String name;
    private final Picture picture;
    private final Output output;
    private final Map<Picture.Area, ImageRegion> images = new HashMap<>();
    private final Map<Picture.Area, Integer> ids = new HashMap<>();
    private final Map<Integer, TileInfo> tiles = new TreeMap<>();
    private @Nullable Path file;

    Cutouts(String name, Picture picture, Output output) {
        this.name = name;
        this.picture = picture;
        this.output = output;
    }

    Picture.Area whole() {
        return new Picture.Area(0, 0, picture.whole().width(), picture.whole().height());
    }

    ImageRegion image(Picture.Area area) {
        if (area.equals(whole())) {
            return picture.whole();
        }
        return images.computeIfAbsent(
                area,
                key -> output.addImage(
                        name + "-" + area.x() + "-" + area.y() + "-" + area.width() + "x" + area.height(),
                        picture.cut(area)));
    }

    /** The first call for an area gives its tile the custom data. */
    Tile tile(Picture.Area area, CustomData custom) {
        if (ids.isEmpty()) {
            output.add(this);
        }
        int id = ids.computeIfAbsent(area, key -> tiles.size());
        tiles.computeIfAbsent(id, key -> new TileInfo(1, image(area), null, null, List.of(), custom));
        return new Tile(this, id);
    }

    @Override
    public Path file() {
        if (file == null) {
            file = output.newFile(name + "-parts", "tsx");
        }
        return file;
    }

    @Override
    public Tileset finish() {
        int width = ids.keySet().stream().mapToInt(Picture.Area::width).max().orElse(1);
        int height = ids.keySet().stream().mapToInt(Picture.Area::height).max().orElse(1);
        return Tileset.of(Values.storable(name) + " parts", width, height, TilesetInfo.USUAL, tiles, List.of());
    }
}
