package org.tilewright.rules.internal.terrain;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.Swatches;
import org.tilewright.tools.internal.properties.Attributes;
import org.tilewright.tools.internal.properties.CustomRows;
import org.tilewright.tools.internal.properties.Lineage;
import org.tilewright.tools.internal.properties.ListRows;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.properties.Things;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/**
 * The properties of one terrain set and of its terrains.
 *
 * @param editor makes an undo step of this name
 */
public record TerrainSheets(
        Tileset tileset, int index, Surroundings around, BiConsumer<String, UnaryOperator<Tileset>> editor) {
    public static Tileset withSets(Tileset tileset, Consumer<List<WangSet>> change) {
        return new Tileset(
                tileset.name(),
                tileset.tileWidth(),
                tileset.tileHeight(),
                tileset.info(),
                tileset.tileInfos(),
                ListRows.changed(tileset.wangSets(), change),
                tileset.templates(),
                tileset.tiles());
    }

    public Things<WangSet> set() {
        return new Things<>(List.of(tileset), editor)
                .parts(
                        whole -> whole.wangSets().get(index),
                        (whole, set) -> withSets(whole, sets -> sets.set(index, set)));
    }

    public PropertySheet ofSet() {
        CustomRows<WangSet> custom = new CustomRows<>(
                around,
                set(),
                each -> Lineage.of(each.custom()),
                (old, data) -> new WangSet(old.name(), old.kind(), old.iconTile(), old.colours(), old.tiles(), data));
        Attributes<WangSet> rows = new Attributes<>(set());
        rows.text(
                "Name",
                Row.Editor.LINE,
                WangSet::name,
                (old, name) -> new WangSet(name, old.kind(), old.iconTile(), old.colours(), old.tiles(), old.custom()));
        rows.add(custom.classRow("wangset"));
        rows.choice(
                        "Type",
                        WangSet.Kind.class,
                        WangSet::kind,
                        (old, kind) ->
                                new WangSet(old.name(), kind, old.iconTile(), old.colours(), old.tiles(), old.custom()))
                .noted("Whether terrains lie at the corners of tiles, along their sides, or both");
        rows.add(allowing("Flip X", TilesetInfo.Transformation.HFLIP));
        rows.add(allowing("Flip Y", TilesetInfo.Transformation.VFLIP));
        rows.add(allowing("Turn", TilesetInfo.Transformation.ROTATE));
        rows.add(allowing("Prefer plain", TilesetInfo.Transformation.PREFERUNTRANSFORMED)
                .noted("Flips and turns only for patterns that no tile has as it is"));
        return PropertySheet.of("Terrain Set", rows.rows(), custom);
    }

    public PropertySheet ofTerrain(int colour) {
        Things<WangSet.Colour> terrain = set().parts(
                        each -> each.colours().get(colour - 1),
                        (old, next) -> Labelling.withTerrains(
                                old, ListRows.changed(old.colours(), all -> all.set(colour - 1, next))));
        CustomRows<WangSet.Colour> custom = new CustomRows<>(
                around,
                terrain,
                each -> Lineage.of(each.custom()),
                (old, data) -> new WangSet.Colour(old.name(), old.argb(), old.iconTile(), old.probability(), data));
        Attributes<WangSet.Colour> rows = new Attributes<>(terrain);
        rows.text(
                "Name",
                Row.Editor.LINE,
                WangSet.Colour::name,
                (old, name) -> new WangSet.Colour(name, old.argb(), old.iconTile(), old.probability(), old.custom()));
        rows.add(custom.classRow("wangcolor"));
        rows.paint(
                "Colour",
                Swatches.unlike(List.of()),
                WangSet.Colour::argb,
                (old, argb) -> new WangSet.Colour(old.name(), argb, old.iconTile(), old.probability(), old.custom()));
        rows.decimal(
                        "Probability",
                        0,
                        WangSet.Colour::probability,
                        (old, weight) ->
                                new WangSet.Colour(old.name(), old.argb(), old.iconTile(), weight, old.custom()))
                .noted("Its weight where a tile could have any of several terrains");
        return PropertySheet.of("Terrain", rows.rows(), custom);
    }

    private Row allowing(String label, TilesetInfo.Transformation way) {
        return new Attributes<>(new Things<>(List.of(tileset), editor).parts(Tileset::info, TilesetEdits::withInfo))
                .check(
                        label,
                        info -> info.transformations().contains(way),
                        (old, on) -> new TilesetInfo(
                                old.sheet(),
                                old.drawing(),
                                old.columns(),
                                old.background(),
                                old.grid(),
                                Stream.of(TilesetInfo.Transformation.values())
                                        .filter(each -> each == way
                                                ? on
                                                : old.transformations().contains(each))
                                        .collect(Collectors.toSet()),
                                old.export(),
                                old.custom()))
                .noted("Whether painting may do this to the tiles. It counts for all sets of the tileset");
    }
}
