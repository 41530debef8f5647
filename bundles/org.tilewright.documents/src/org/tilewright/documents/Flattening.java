package org.tilewright.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.Asset;
import org.tilewright.model.Cell;
import org.tilewright.model.Inheritance;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Takes the {@link Conversion.Step}s. */
final class Flattening {
    private Flattening() {}

    /** What cannot be taken into the asset stays as it is, and what is lost on the way is a warning. */
    static Asset apply(Asset asset, Set<Conversion.Step> steps, Dependencies dependencies) {
        boolean resolving = steps.contains(Conversion.Step.RESOLVE_TYPES_AND_PROPERTIES);
        if (asset instanceof Tileset tileset && resolving) {
            return new Inheritance(dependencies.project()).resolve(tileset);
        }
        if (!(asset instanceof TileMap map)) {
            return asset;
        }
        if (steps.contains(Conversion.Step.DETACH_TEMPLATES)) {
            dependencies.unknownParts(AssetKind.TEMPLATE).forEach(dependencies::warn);
            map = detachTemplates(map);
        }
        if (steps.contains(Conversion.Step.EMBED_TILESETS)) {
            dependencies.unknownParts(AssetKind.TILESET).forEach(dependencies::warn);
            map = map.withTilesets(
                    map.tilesets().stream().map(Flattening::embedded).toList());
        }
        return resolving ? new Inheritance(dependencies.project()).resolve(map) : map;
    }

    private static TilesetSlot embedded(TilesetSlot slot) {
        return slot.tileset().isMissing() ? slot : new TilesetSlot(slot.slot(), slot.tileset(), null, slot.firstGid());
    }

    private static TileMap detachTemplates(TileMap map) {
        List<TilesetSlot> tilesets = new ArrayList<>(map.tilesets());
        UnaryOperator<MapObject> detach = object -> {
            Template template = map.templateOf(object);
            if (template == null) {
                return object;
            }
            long tile = template.object().tile();
            if (tile != Cell.EMPTY && template.tileset() != null && !object.owns(MapObject.Trait.TILE)) {
                tile = Cell.of(slotFor(template.tileset(), tilesets), Cell.tileId(tile)) | (tile & Cell.FLAGS);
            }
            return object.detachedFrom(template.object(), tile);
        };
        return map.withEachLayer(layer -> layer instanceof ObjectLayer objects
                        ? objects.withObjects(
                                objects.objects().stream().map(detach).toList())
                        : layer)
                .withTilesets(tilesets);
    }

    /** Adds the tileset to {@code tilesets} unless it is there. */
    private static int slotFor(TilesetSlot wanted, List<TilesetSlot> tilesets) {
        for (TilesetSlot slot : tilesets) {
            boolean same = (slot.link() != null && wanted.link() != null)
                    ? slot.link().path().equals(wanted.link().path())
                    : slot.tileset().equals(wanted.tileset());
            if (same) {
                return slot.slot();
            }
        }
        int slot = tilesets.stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1;
        tilesets.add(new TilesetSlot(slot, wanted.tileset(), wanted.link(), 0));
        return slot;
    }
}
