package org.tilewright.documents;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Inheritance;

/** Takes the steps of a {@link Conversion}, and writes the result. */
final class Flattening {
    private Flattening() {}

    static void write(
            Formats formats,
            Asset asset,
            @Nullable Source source,
            Path target,
            Conversion conversion,
            Dependencies dependencies,
            Consumer<Problem> warnings)
            throws ProblemException {
        boolean minimized = conversion.steps().contains(Conversion.Step.MINIMIZE);
        formats.write(
                apply(asset, conversion.steps(), dependencies, warnings),
                source,
                target,
                new WriteOptions(conversion.encoding(), minimized, dependencies::project, warnings));
    }

    /** What cannot be taken into the asset stays as it is, and what is lost on the way is a warning. */
    private static Asset apply(
            Asset asset, Set<Conversion.Step> steps, Dependencies dependencies, Consumer<Problem> warnings) {
        Asset flat = asset;
        if (steps.contains(Conversion.Step.DETACH_TEMPLATES)) {
            dependencies.unknownParts(AssetKind.TEMPLATE).forEach(warnings);
            flat = change(flat, Detaching::of, Detaching::of);
        }
        if (steps.contains(Conversion.Step.EMBED_TILESETS) && flat instanceof TileMap map) {
            dependencies.unknownParts(AssetKind.TILESET).forEach(warnings);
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
