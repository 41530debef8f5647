package org.tilewright.formats.tiled.internal.read;

import java.io.IOException;
import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.Asset;
import org.tilewright.model.Template;
import org.tilewright.model.TilesetSlot;

/** Reads a map, a tileset or a template. */
public final class AssetReader {
    private AssetReader() {}

    /** Notes in {@code habits} how the file spells things. */
    public static Asset read(Element root, CellInput cells, ReadContext context, Habits habits) throws IOException {
        Reading reading = new Reading(context, habits);
        root.ignore("tiledversion");
        if (root.get("version").text().equals("1.9")) {
            habits.noteClassAttribute();
        }
        return switch (root.name()) {
            case "map" -> new MapReader(root, reading).read(cells);
            case "tileset" -> new TilesetReader(reading).read(root);
            default -> readTemplate(root, reading);
        };
    }

    private static Template readTemplate(Element root, Reading reading) throws ProblemException {
        Element object = root.child("object");
        if (object == null) {
            throw root.error("The template has no object");
        }
        Element reference = root.child("tileset");
        TilesetSlot tileset = reference == null ? null : new TilesetReader(reading).readSlot(reference, 1);
        GidTable gids = GidTable.asRead(tileset == null ? List.of() : List.of(tileset));
        return new Template(new ObjectReader(reading, gids).read(object), tileset);
    }
}
