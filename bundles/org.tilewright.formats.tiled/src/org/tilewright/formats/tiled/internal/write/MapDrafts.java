package org.tilewright.formats.tiled.internal.write;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Drafts a map and its layers. */
final class MapDrafts {
    private final Writing writing;
    private final TileMap map;
    private final GidTable gids;
    private final IdCounter layerIds;
    private final IdCounter objectIds;

    MapDrafts(Writing writing, TileMap map, GidTable gids) {
        this.writing = writing;
        this.map = map;
        this.gids = gids;
        MapInfo.RepeatedIds repeated = map.info().storage().repeatedIds();
        layerIds = new IdCounter(
                map.info().nextLayerId(),
                map.allLayers().stream().mapToInt(Layer::id),
                repeated.layers(),
                writing.fresh());
        IntStream objects = map.allLayers().stream()
                .flatMap(layer -> layer instanceof ObjectLayer found ? found.objects().stream() : Stream.empty())
                .mapToInt(MapObject::id);
        objectIds = new IdCounter(map.info().nextObjectId(), objects, repeated.objects(), writing.fresh());
    }

    Draft fill(Draft root) {
        List<Draft> layers = map.layers().stream().map(this::layer).toList();
        MapInfo info = map.info();
        Grid grid = map.grid();
        root.unless("class", info.custom().className(), "")
                .set("orientation", Spelling.word(grid.orientation()))
                .set("renderorder", Spelling.word(grid.renderOrder()))
                .unless("compressionlevel", info.storage().compressionLevel(), -1)
                .set("width", grid.width())
                .set("height", grid.height())
                .set("tilewidth", grid.tileWidth())
                .set("tileheight", grid.tileHeight())
                .set("infinite", grid.infinite());
        if (grid.orientation() == Orientation.HEXAGONAL) {
            root.set("hexsidelength", grid.stagger().hexSide());
        }
        if (grid.isStaggered()) {
            root.set("staggeraxis", grid.stagger().columns() ? "x" : "y")
                    .set("staggerindex", grid.stagger().even() ? "even" : "odd");
        }
        root.unless("skewx", grid.skewX(), 0).unless("skewy", grid.skewY(), 0);
        if (info.parallaxOriginX() != 0 || info.parallaxOriginY() != 0) {
            root.set("parallaxoriginx", info.parallaxOriginX()).set("parallaxoriginy", info.parallaxOriginY());
        }
        return root.colourUnless("backgroundcolor", info.background(), 0)
                .set("nextlayerid", layerIds.next())
                .set("nextobjectid", objectIds.next())
                .add(editorSettings(info.storage()))
                .add(writing.properties(info.custom()))
                .addAll(map.tilesets().stream().map(slot -> TilesetDrafts.entry(writing, slot, gids)))
                .addAll(layers.stream());
    }

    private @Nullable Draft editorSettings(MapInfo.Storage storage) {
        Draft settings = new Draft("editorsettings");
        MapInfo.Storage usual = MapInfo.Storage.USUAL;
        if (storage.chunkWidth() != usual.chunkWidth() || storage.chunkHeight() != usual.chunkHeight()) {
            settings.add(
                    new Draft("chunksize").set("width", storage.chunkWidth()).set("height", storage.chunkHeight()));
        }
        return settings.add(writing.export(storage.export())).unlessEmpty();
    }

    private Draft layer(Layer layer) {
        return unkeyed(layer, layerIds.applyAsInt(layer.id())).roaming(layer.kind() + " layer " + layer.id());
    }

    private Draft unkeyed(Layer layer, int id) {
        LayerInfo info = layer.info();
        if (layer instanceof ObjectLayer objects) {
            return new ObjectDrafts(writing, gids, "", objectIds).layer(objects, id);
        }
        if (layer instanceof TileLayer tiles) {
            DataDrafts data = new DataDrafts(writing, map, gids, tiles);
            TileRect frame = data.frame();
            Draft draft = LayerInfoDrafts.named(new Draft("layer"), info, id)
                    .unless("x", frame.x(), 0)
                    .unless("y", frame.y(), 0)
                    .set("width", frame.width())
                    .set("height", frame.height());
            return LayerInfoDrafts.looking(draft, info)
                    .add(writing.properties(info.custom()))
                    .add(data.draft());
        }
        if (layer instanceof ImageLayer image) {
            return imageLayer(image, id);
        }
        return LayerInfoDrafts.looking(LayerInfoDrafts.named(new Draft("group"), info, id), info)
                .add(writing.properties(info.custom()))
                .addAll(((GroupLayer) layer).layers().stream().map(this::layer));
    }

    private Draft imageLayer(ImageLayer layer, int id) {
        LayerInfo info = layer.info();
        Draft draft = LayerInfoDrafts.named(new Draft("imagelayer"), info, id);
        if (writing.habits().isPlacedByXy(info)) {
            draft.set("x", info.offsetX()).set("y", info.offsetY());
            info = info.withOffset(0, 0);
        }
        return LayerInfoDrafts.looking(draft, info)
                .unless("repeatx", layer.repeatsX(), false)
                .unless("repeaty", layer.repeatsY(), false)
                .add(ImageDrafts.of(layer.image(), writing))
                .add(writing.properties(info.custom()));
    }
}
