package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;
import org.tilewright.model.TileInfo;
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
        describeTiles(definition);
    }

    int tileSize() {
        return tileSize;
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
        int step = tileSize + spacing;
        int width = Values.within(definition.get("pxWid"), 0, Values.REACH, 0);
        int ldtkColumns = Math.max(1, definition.get("__cWid").integer((width - 2 * margin + step - 1) / step));
        TileNotes.read(definition, losses).forEach((id, notes) -> {
            int x = (int) Math.min(Values.REACH, margin + (long) (id % ldtkColumns) * step);
            int y = (int) Math.min(Values.REACH, margin + (long) (id / ldtkColumns) * step);
            Picture.Area area = new Picture.Area(x, y, tileSize, tileSize);
            if (isOwn(area)) {
                tileInfos.put(idOf(area), TileInfo.NONE.withCustom(notes));
            } else if (picture.touches(area)) {
                cutouts.tile(area, notes);
            } else {
                losses.note(definition, "The data and tags of tiles outside their tileset's image are left out", name);
            }
        });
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
