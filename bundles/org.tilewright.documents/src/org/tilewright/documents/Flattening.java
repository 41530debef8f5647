package org.tilewright.documents;

import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Inheritance;

/** Takes those {@link Conversion.Step}s that change the asset. */
final class Flattening {
    private Flattening() {}

    /** What cannot be taken into the asset stays as it is, and what is lost on the way is a warning. */
    static Asset apply(Asset asset, Set<Conversion.Step> steps, Dependencies dependencies) {
        Asset flat = asset;
        if (steps.contains(Conversion.Step.DETACH_TEMPLATES)) {
            dependencies.unknownParts(AssetKind.TEMPLATE).forEach(dependencies::warn);
            flat = change(flat, Detaching::of, Detaching::of);
        }
        if (steps.contains(Conversion.Step.EMBED_TILESETS) && flat instanceof TileMap map) {
            dependencies.unknownParts(AssetKind.TILESET).forEach(dependencies::warn);
            TileMap embedded = map.withTilesets(
                    map.tilesets().stream().map(Flattening::embedded).toList());
            flat = steps.contains(Conversion.Step.DETACH_TEMPLATES)
                    ? embedded.withEmbeddedTilesets(Detaching::of)
                    : embedded;
        }
        if (steps.contains(Conversion.Step.RESOLVE_TYPES_AND_PROPERTIES)) {
            Inheritance inheritance = new Inheritance(dependencies.project());
            flat = change(flat, inheritance::resolve, inheritance::resolve);
        }
        return flat;
    }

    private static Asset change(Asset asset, UnaryOperator<TileMap> ofMap, UnaryOperator<Tileset> ofTileset) {
        if (asset instanceof TileMap map) {
            return ofMap.apply(map);
        }
        return asset instanceof Tileset tileset ? ofTileset.apply(tileset) : asset;
    }

    private static TilesetSlot embedded(TilesetSlot slot) {
        return slot.tileset().isMissing() ? slot : new TilesetSlot(slot.slot(), slot.tileset(), null, slot.firstGid());
    }
}
