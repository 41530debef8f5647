package org.tilewright.compare.internal.values;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Asset;
import org.tilewright.model.MapObject;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Turns any asset into a value that has only what its own file says, and back. */
public final class Flat {
    private Flat() {}

    public static Object of(Asset asset) {
        if (asset instanceof TileMap map) {
            return FlatMap.of(map);
        }
        if (asset instanceof Template template) {
            TilesetSlot slot = template.tileset();
            return new FlatTemplate(
                    template.object(), slot == null ? 0 : slot.slot(), slot == null ? null : TilesetEntry.of(slot));
        }
        return asset instanceof Tileset tileset ? FlatTileset.of(tileset) : asset;
    }

    /** What belongs to other files is taken from {@code known}, which are versions of the same asset. */
    public static Asset assetOf(Object flat, List<Asset> known) {
        if (flat instanceof FlatMap map) {
            return map.map(known.stream().map(TileMap.class::cast).toList());
        }
        if (flat instanceof FlatTemplate template) {
            List<TilesetSlot> slots = known.stream()
                    .flatMap(each -> Stream.ofNullable(((Template) each).tileset()))
                    .toList();
            return new Template(
                    template.object, template.tileset == null ? null : template.tileset.inSlot(template.slot, slots));
        }
        return flat instanceof FlatTileset tileset
                ? tileset.tileset().withTemplates(((Tileset) known.get(0)).templates())
                : (Asset) flat;
    }

    /** {@code slot} is 0 without a tileset. */
    public record FlatTemplate(
            MapObject object, int slot, @Nullable TilesetEntry tileset) {
        boolean hasTileOf(FlatTemplate other) {
            return object.tile() == other.object.tile()
                    && Edit.between(tileset, other.tileset).isEmpty();
        }
    }
}
