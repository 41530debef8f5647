package org.tilewright.formats.tiled.internal.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.internal.SpecialTiles;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;

/** Reads a tileset, in a file of its own or in a map. */
final class TilesetReader {
    private final Reading reading;
    private final Looks looks;

    TilesetReader(Reading reading) {
        this.reading = reading;
        looks = reading.looks();
    }

    /** Reads a map's or a template's entry. A missing file is only a warning. */
    TilesetSlot readSlot(Element entry, int slot) throws ProblemException {
        int firstGid = entry.get("firstgid").required(1, Cell.MAX_TILE_ID);
        Field source = entry.get("source");
        if (!source.isSet()) {
            entry.ignore("version", "tiledversion");
            return new TilesetSlot(slot, read(entry), null, firstGid);
        }
        if (source.text().equals(SpecialTiles.SOURCE)) {
            return SpecialTiles.in(slot, source.link().folder(), firstGid);
        }
        Path file = source.validLink().path();
        if (Files.exists(file)) {
            return new TilesetSlot(slot, reading.context().tileset(file), source.link(), firstGid);
        }
        reading.context().warn(entry.problem("Cannot find tileset \"" + source.text() + "\""));
        return new TilesetSlot(slot, Tileset.missing(file), source.link(), firstGid);
    }

    Tileset read(Element tileset) throws ProblemException {
        ImageRegion image = ImageReader.imageOf(tileset, looks);
        boolean measured = image != null && image.width() > 0 && image.height() > 0;
        if (image == null || measured) {
            tileset.ignore("tilecount");
        }
        tileset.ignoreZeros("tilecount");
        int margin = tileset.get("margin").integer(0, 0, Limits.PIXELS);
        int spacing = tileset.get("spacing").integer(0, 0, Limits.PIXELS);
        int columns = Math.max(0, looks.integer(tileset.get("columns"), 0));
        Element transformations = tileset.childOrEmpty("transformations");
        int width = tileSide(tileset.get("tilewidth"), image != null);
        int height = tileSide(tileset.get("tileheight"), image != null);
        TilesetInfo info = new TilesetInfo(
                image == null ? null : new TilesetInfo.Sheet(image, margin, spacing),
                drawingOf(tileset),
                image != null && measured
                        ? formerColumns(tileset, image, columns, width + spacing, spacing - margin)
                        : columns,
                looks.colour(tileset.get("backgroundcolor"), 0),
                editingGridOf(tileset.child("grid"), width, height),
                EnumSet.allOf(TilesetInfo.Transformation.class).stream()
                        .filter(each -> looks.flag(transformations.get(Spelling.word(each)), false))
                        .collect(Collectors.toSet()),
                Reading.exportOf(tileset),
                reading.customOf(tileset));
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>();
        Templates templates = new Templates(reading.context());
        for (Element tile : tileset.children("tile")) {
            tiles.merge(tile.get("id").required(0, Cell.MAX_TILE_ID), readTile(tile), TilesetReader::joined);
            templates.loadFor(tile.childOrEmpty("objectgroup"));
        }
        return Tileset.of(
                        tileset.get("name").text(), width, height, info, tiles, new WangReader(reading).setsOf(tileset))
                .withTemplates(templates.loaded());
    }

    /** The columns that the file was written for, or 0 if its image still has them. */
    private static int formerColumns(Element tileset, ImageRegion image, int stated, int pitch, int slack) {
        String statedWidth = tileset.childOrEmpty("image").get("width").text();
        int former = statedWidth.matches("[1-9][0-9]{0,6}")
                ? (Integer.parseInt(statedWidth) + slack) / pitch
                : Math.min(stated, Limits.IMAGE_SIDE / pitch);
        return former == (image.width() + slack) / pitch ? 0 : Math.max(0, former);
    }

    private static int tileSide(Field side, boolean cutsSheet) throws ProblemException {
        return cutsSheet ? side.required(1, Limits.PIXELS) : side.integer(0, 0, Limits.PIXELS);
    }

    private TilesetInfo.Drawing drawingOf(Element tileset) throws ProblemException {
        Element offset = tileset.childOrEmpty("tileoffset");
        return new TilesetInfo.Drawing(
                offset.get("x").integer(0, -Limits.PIXELS, Limits.PIXELS),
                offset.get("y").integer(0, -Limits.PIXELS, Limits.PIXELS),
                looks.is(tileset.get("tilerendersize"), "grid", "tile"),
                looks.is(tileset.get("fillmode"), "preserve-aspect-fit", "stretch"),
                looks.choice(tileset.get("objectalignment"), TilesetInfo.Anchor.UNSPECIFIED));
    }

    private TilesetInfo.@Nullable EditingGrid editingGridOf(@Nullable Element grid, int width, int height) {
        if (grid == null) {
            return null;
        }
        return new TilesetInfo.EditingGrid(
                looks.is(grid.get("orientation"), "isometric", "orthogonal"),
                looks.integer(grid.get("width"), width),
                looks.integer(grid.get("height"), height));
    }

    private TileInfo readTile(Element tile) throws ProblemException {
        ImageRegion image = ImageReader.imageOf(tile, looks);
        List<AnimationFrame> frames = new ArrayList<>();
        for (Element frame : tile.within("animation", "frame")) {
            frames.add(new AnimationFrame(
                    frame.get("tileid").required(0, Cell.MAX_TILE_ID),
                    frame.get("duration").integer(0, 0, Integer.MAX_VALUE)));
        }
        Element shapes = tile.child("objectgroup");
        ObjectLayer collision = shapes == null
                ? null
                : new ObjectReader(reading, GidTable.asRead(List.of()))
                        .readLayer(shapes, LayerInfoReader.read(shapes, new Ids().of(shapes), reading));
        return new TileInfo(
                looks.number(tile.get("probability"), 1),
                image,
                image == null ? null : partOf(tile, image),
                collision,
                frames,
                reading.typedCustomOf(tile));
    }

    /** A merge may leave two entries for one tile. The later one counts wherever it says something. */
    private static TileInfo joined(TileInfo first, TileInfo second) {
        TileInfo pictured = second.image() == null ? first : second;
        return new TileInfo(
                second.probability() == 1 ? first.probability() : second.probability(),
                pictured.image(),
                pictured.part(),
                second.collision() == null ? first.collision() : second.collision(),
                second.animation().isEmpty() ? first.animation() : second.animation(),
                second.custom().over(first.custom()));
    }

    private static @Nullable ImageRegion partOf(Element tile, ImageRegion whole) throws ProblemException {
        ImageRegion part = new ImageRegion(
                whole.image(),
                tile.get("x").integer(0, 0, Limits.IMAGE_SIDE),
                tile.get("y").integer(0, 0, Limits.IMAGE_SIDE),
                tile.get("width").integer(whole.width(), 0, Integer.MAX_VALUE),
                tile.get("height").integer(whole.height(), 0, Integer.MAX_VALUE));
        return part.equals(whole) ? null : part;
    }
}
