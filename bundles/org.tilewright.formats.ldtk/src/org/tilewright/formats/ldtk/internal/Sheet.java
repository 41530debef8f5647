package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;

/**
 * One of the project's tilesets. Tiles are found by their place in the image, since LDtk numbers the partial tiles at
 * the image's edge too, and Tiled does not.
 */
final class Sheet implements TileSource {
    private final String name;
    private final Path file;
    private final int tileSize;
    private final int margin;
    private final int spacing;
    private final Picture picture;
    private final Cutouts cutouts;
    private final CustomData custom;
    private final Losses losses;
    private final int ldtkColumns;
    /** A digit for each of LDtk's ids. */
    private final String opaque;

    private final Map<Integer, TileInfo> tileInfos = new TreeMap<>();

    Sheet(Json definition, Pictures pictures, Output output, Losses losses) throws ProblemException {
        this.losses = losses;
        name = Values.name(definition.get("identifier"), "Tileset");
        file = output.newFile(name, "tsx");
        tileSize = Values.within(definition.get("tileGridSize"), 1, Values.GRID);
        margin = Values.within(definition.get("padding"), 0, Values.GRID, 0);
        spacing = Values.within(definition.get("spacing"), 0, Values.GRID, 0);
        picture = pictures.ofTileset(definition, name, new Placeholder(tileSize, margin, spacing));
        cutouts = new Cutouts(name, picture, output);
        custom = new PropertyBag().tags(definition.get("tags").items()).ofClass("");
        int step = tileSize + spacing;
        int width = Values.within(definition.get("pxWid"), 0, Values.REACH, 0);
        ldtkColumns = Math.max(1, definition.get("__cWid").integer((width - 2 * margin + step - 1) / step));
        opaque = definition.get("cachedPixelData").get("opaqueTiles").string("");
        describeTiles(definition);
    }

    int tileSize() {
        return tileSize;
    }

    TilePoint placeOf(int ldtkId) {
        return new TilePoint(ldtkId % ldtkColumns, ldtkId / ldtkColumns);
    }

    /** Empty for a partial tile. */
    Optional<Integer> ownIdOf(int ldtkId) {
        return Optional.of(areaOf(ldtkId)).filter(this::isOwn).map(this::idOf);
    }

    boolean isOpaque(int ldtkId) {
        return opaque.startsWith("1", ldtkId);
    }

    /** The tile that shows this area: one of the sheet's own if there is one. */
    Tile tile(Picture.Area area, Json where) {
        if (isOwn(area)) {
            return new Tile(this, idOf(area));
        }
        if (!picture.touches(area)) {
            losses.note(where, "Tiles that lie outside their tileset's image are blank", name);
        }
        return cutouts.tile(area, CustomData.NONE);
    }

    @Override
    public Path file() {
        return file;
    }

    @Override
    public Tileset finish() {
        TilesetInfo info = TilesetInfo.of(new TilesetInfo.Sheet(picture.whole(), margin, spacing), custom);
        return Tileset.of(name, tileSize, tileSize, info, tileInfos, List.of());
    }

    private void describeTiles(Json definition) throws ProblemException {
        TileNotes.read(definition, losses).forEach((id, notes) -> {
            Picture.Area area = areaOf(id);
            if (isOwn(area)) {
                tileInfos.put(idOf(area), TileInfo.NONE.withCustom(notes));
            } else if (picture.touches(area)) {
                cutouts.tile(area, notes);
            } else {
                losses.note(definition, "The data and tags of tiles outside their tileset's image are left out", name);
            }
        });
    }

    private Picture.Area areaOf(int ldtkId) {
        long step = (long) tileSize + spacing;
        TilePoint place = placeOf(ldtkId);
        return new Picture.Area(
                (int) Math.min(Values.REACH, margin + place.x() * step),
                (int) Math.min(Values.REACH, margin + place.y() * step),
                tileSize,
                tileSize);
    }

    private boolean isOwn(Picture.Area area) {
        return area.width() == tileSize
                && area.height() == tileSize
                && startsTile(area.x())
                && startsTile(area.y())
                && picture.holds(area);
    }

    private boolean startsTile(int pixel) {
        return pixel >= margin && (pixel - margin) % (tileSize + spacing) == 0;
    }

    private int idOf(Picture.Area area) {
        int step = tileSize + spacing;
        int columns = (picture.whole().width() - margin + spacing) / step;
        return (area.y() - margin) / step * columns + (area.x() - margin) / step;
    }
}
