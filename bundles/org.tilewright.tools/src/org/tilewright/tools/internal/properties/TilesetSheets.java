package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.maps.MapLimits;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/**
 * The properties of a tileset, or of some of its tiles.
 *
 * @param editor makes an undo step of this name, in whichever document has the tileset
 */
public record TilesetSheets(Tileset tileset, Surroundings around, BiConsumer<String, UnaryOperator<Tileset>> editor) {
    public PropertySheet ofTileset() {
        Things<Tileset> whole = new Things<>(List.of(tileset), this::edit);
        Things<TilesetInfo> infos = whole.parts(Tileset::info, TilesetEdits::withInfo);
        CustomRows<TilesetInfo> custom =
                new CustomRows<>(around, infos, info -> Lineage.of(info.custom()), TilesetInfo::withCustom);
        Attributes<Tileset> rows = new Attributes<>(whole);
        rows.text("Name", Row.Editor.LINE, Tileset::name, TilesetEdits::withName);
        rows.add(custom.classRow("tileset"));
        rows.fixed("Tile size", set -> set.tileWidth() + " × " + set.tileHeight());
        rows.fixed("Tiles", set -> String.valueOf(set.tiles().count()));
        drawingRows(whole.parts(set -> set.info().drawing(), TilesetEdits::withDrawing))
                .forEach(rows::add);
        return PropertySheet.of("Tileset", rows.rows(), custom);
    }

    /** There must be one at least. */
    public PropertySheet ofTiles(Set<Integer> ids) {
        Things<TileInfo> tiles = new Things<>(
                ids.stream().map(tileset::infoOf).toList(),
                (step, change) -> edit(step, set -> TilesetEdits.withTiles(set, ids, change)));
        CustomRows<TileInfo> custom =
                new CustomRows<>(around, tiles, tile -> Lineage.of(tile.custom()), TileInfo::withCustom);
        Attributes<TileInfo> rows = new Attributes<>(tiles);
        rows.add(custom.classRow("tile"));
        rows.decimal(
                "Probability",
                0,
                TileInfo::probability,
                (tile, weight) -> new TileInfo(
                        weight, tile.image(), tile.part(), tile.collision(), tile.animation(), tile.custom()));
        return PropertySheet.of(
                ids.size() == 1 ? "Tile " + ids.iterator().next() : Texts.counted(ids.size(), "tile"),
                rows.rows(),
                custom);
    }

    private static List<Row> drawingRows(Things<TilesetInfo.Drawing> drawings) {
        int most = MapLimits.TILE_SIDE;
        Attributes<TilesetInfo.Drawing> rows = new Attributes<>(drawings);
        rows.whole(
                "Offset X",
                -most,
                most,
                TilesetInfo.Drawing::offsetX,
                (old, x) -> new TilesetInfo.Drawing(
                        x, old.offsetY(), old.sizedToCell(), old.keepsShape(), old.objectAnchor()));
        rows.whole(
                "Offset Y",
                -most,
                most,
                TilesetInfo.Drawing::offsetY,
                (old, y) -> new TilesetInfo.Drawing(
                        old.offsetX(), y, old.sizedToCell(), old.keepsShape(), old.objectAnchor()));
        rows.either(
                "Render size",
                "Tile size",
                "Map grid size",
                TilesetInfo.Drawing::sizedToCell,
                (old, sized) -> new TilesetInfo.Drawing(
                        old.offsetX(), old.offsetY(), sized, old.keepsShape(), old.objectAnchor()));
        rows.either(
                "Fill mode",
                "Stretch",
                "Keep shape",
                TilesetInfo.Drawing::keepsShape,
                (old, kept) -> new TilesetInfo.Drawing(
                        old.offsetX(), old.offsetY(), old.sizedToCell(), kept, old.objectAnchor()));
        rows.choice(
                        "Alignment",
                        List.of(TilesetInfo.Anchor.values()),
                        anchor -> Entries.nameOf(anchor).replaceFirst("(?=left|right)", " "),
                        TilesetInfo.Drawing::objectAnchor,
                        (old, anchor) -> new TilesetInfo.Drawing(
                                old.offsetX(), old.offsetY(), old.sizedToCell(), old.keepsShape(), anchor))
                .noted("The point of a tile object that its X and Y place");
        return rows.rows();
    }

    private void edit(String step, UnaryOperator<Tileset> change) {
        if (tileset.isMissing()) {
            throw new IllegalArgumentException(tileset.name() + " could not be read, so it cannot be changed");
        }
        editor.accept(step, change);
    }
}
