package org.tilewright.formats.tiled.internal.write;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;

/**
 * Drafts a tileset.
 *
 * @param scope tells its tiles from those of other tilesets in the file
 */
record TilesetDrafts(Writing writing, String scope) {
    /** A map's or a template's entry. */
    static Draft entry(Writing writing, TilesetSlot slot, GidTable gids) {
        String scope = "tileset " + slot.slot() + " ";
        Draft entry = new Draft("tileset").roaming(scope).set("firstgid", gids.firstGid(slot.slot()));
        return slot.link() == null
                ? new TilesetDrafts(writing, scope).fill(entry, slot.tileset(), false)
                : entry.set("source", writing.spell(slot.link()));
    }

    Draft fill(Draft draft, Tileset given, boolean inOwnFile) {
        Tileset tileset = asNumbered(given);
        TilesetInfo info = tileset.info();
        TilesetInfo.Sheet sheet = info.sheet();
        TilesetInfo.Drawing drawing = info.drawing();
        draft.set("name", tileset.name())
                .unless("class", info.custom().className(), "")
                .set("tilewidth", tileset.tileWidth())
                .set("tileheight", tileset.tileHeight())
                .unless("spacing", sheet == null ? 0 : sheet.spacing(), 0)
                .unless("margin", sheet == null ? 0 : sheet.margin(), 0)
                .set(
                        "tilecount",
                        sheet == null
                                ? tileset.tileInfos().size()
                                : tileset.tiles().count())
                .set("columns", tileset.tiles() instanceof Tiles.Sheet cut ? cut.columns() : info.columns())
                .colourUnless("backgroundcolor", info.background(), 0)
                .unless("objectalignment", drawing.objectAnchor(), TilesetInfo.Anchor.UNSPECIFIED)
                .unless("tilerendersize", drawing.sizedToCell() ? "grid" : "", "")
                .unless("fillmode", drawing.keepsShape() ? "preserve-aspect-fit" : "", "")
                .add(new Draft("editorsettings")
                        .add(inOwnFile ? writing.export(info.export()) : null)
                        .unlessEmpty());
        if (drawing.offsetX() != 0 || drawing.offsetY() != 0) {
            draft.add(new Draft("tileoffset").set("x", drawing.offsetX()).set("y", drawing.offsetY()));
        }
        if (info.grid() != null) {
            draft.add(new Draft("grid")
                    .set("orientation", info.grid().isometric() ? "isometric" : "orthogonal")
                    .set("width", info.grid().width())
                    .set("height", info.grid().height()));
        }
        return draft.add(transformations(info.transformations()))
                .add(writing.properties(info.custom()))
                .add(
                        sheet == null
                                ? null
                                : ImageDrafts.of(
                                        tileset.equals(given) || writing.fresh()
                                                ? sheet.image()
                                                : withoutHeight(sheet.image()),
                                        writing))
                .addAll(tileset.tileInfos().entrySet().stream().map(tile -> tile(tile.getKey(), tile.getValue())))
                .add(new Draft("wangsets")
                        .addAll(tileset.wangSets().stream().map(this::wangSet))
                        .unlessEmpty());
    }

    /**
     * A sheet whose image has gained or lost columns is written with the former ones until it is remapped, so that any
     * editor still sees the change.
     */
    private static Tileset asNumbered(Tileset tileset) {
        TilesetInfo info = tileset.info();
        if (info.columns() == 0 || !(tileset.tiles() instanceof Tiles.Sheet cut) || info.sheet() == null) {
            return tileset;
        }
        int width = cut.margin() + info.columns() * (cut.tileWidth() + cut.spacing()) - cut.spacing();
        ImageRegion image =
                new ImageRegion(cut.image(), 0, 0, width, info.sheet().image().height());
        TilesetInfo former = new TilesetInfo(
                new TilesetInfo.Sheet(image, cut.margin(), cut.spacing()),
                info.drawing(),
                0,
                info.background(),
                info.grid(),
                info.transformations(),
                info.export(),
                info.custom());
        return Tileset.of(
                tileset.name(),
                tileset.tileWidth(),
                tileset.tileHeight(),
                former,
                tileset.tileInfos(),
                tileset.wangSets());
    }

    /** The file's own height may be as old as its width. A draft that has none leaves it, until a remap writes both. */
    private static ImageRegion withoutHeight(ImageRegion image) {
        return new ImageRegion(image.image(), 0, 0, image.width(), 0);
    }

    private static @Nullable Draft transformations(Set<TilesetInfo.Transformation> allowed) {
        Draft draft = new Draft("transformations");
        for (TilesetInfo.Transformation each : TilesetInfo.Transformation.values()) {
            draft.set(Spelling.word(each), allowed.contains(each));
        }
        return allowed.isEmpty() ? null : draft;
    }

    private Draft tile(int id, TileInfo tile) {
        String tileScope = scope + "tile " + id + " ";
        Draft draft = new Draft("tile").roaming(tileScope).set("id", id);
        ImageRegion part = tile.part();
        if (part != null) {
            draft.set("x", part.x())
                    .set("y", part.y())
                    .set("width", part.width())
                    .set("height", part.height());
        }
        draft.unless(writing.habits().classAttribute(), tile.custom().className(), "")
                .unless("probability", tile.probability(), 1)
                .add(writing.properties(tile.custom()))
                .add(ImageDrafts.of(tile.image(), writing));
        if (tile.collision() != null) {
            ObjectDrafts shapes =
                    new ObjectDrafts(writing, GidTable.asRead(List.of()), tileScope, own -> Math.max(own, 0));
            draft.add(shapes.layer(tile.collision(), Math.max(tile.collision().id(), 0)));
        }
        return draft.add(new Draft("animation")
                .addAll(tile.animation().stream()
                        .map(frame -> new Draft("frame")
                                .set("tileid", frame.tileId())
                                .set("duration", frame.durationMillis())))
                .unlessEmpty());
    }

    private Draft wangSet(WangSet set) {
        return new Draft("wangset")
                .set("name", set.name())
                .unless("class", set.custom().className(), "")
                .set("type", Spelling.word(set.kind()))
                .set("tile", set.iconTile())
                .addAll(set.colours().stream().map(this::wangColour))
                .addAll(set.tiles().entrySet().stream()
                        .map(tile -> new Draft("wangtile")
                                .keyed(tile.getKey())
                                .set("tileid", tile.getKey())
                                .set("wangid", tile.getValue())))
                .add(writing.properties(set.custom()));
    }

    private Draft wangColour(WangSet.Colour colour) {
        return new Draft("wangcolor")
                .set("name", colour.name())
                .unless("class", colour.custom().className(), "")
                .set("color", Spelling.colour(colour.argb()))
                .set("tile", colour.iconTile())
                .set("probability", colour.probability())
                .add(writing.properties(colour.custom()));
    }
}
