package org.tilewright.tools.internal.tilesets;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tilewright.model.Cell;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Stamp;

/** The undo steps that change a session's tilesets. */
public final class TilesetSteps {
    private TilesetSteps() {}

    /** Its first tile becomes the stamp. */
    public static void add(EditSession session, Tileset tileset, Optional<Path> file) {
        Optional<TilesetSlot> present = file.flatMap(path -> MapTilesets.linkedTo(session.map(), path));
        if (present.isPresent()) {
            stampFirstTile(session, present.get().slot());
            return;
        }
        session.edit("Add Tileset", edit -> {
            edit.change(map -> FirstSheet.suitedTo(tileset, map));
            int slot = MapTilesets.add(edit, tileset, file);
            edit.alongside(() -> stampFirstTile(session, slot), () -> {});
        });
    }

    public static void remove(EditSession session, int slot) {
        session.run("Remove Tileset", (edit, progress) -> {
            MapTilesets.remove(edit, slot, progress);
            edit.alongside(() -> {}, () -> session.tilesets().select(slot));
        });
    }

    public static void replace(EditSession session, int slot, Tileset tileset, Path file) {
        session.run("Replace Tileset", (edit, progress) -> MapTilesets.replace(edit, slot, tileset, file, progress));
    }

    /** Links an embedded tileset to the file that it has been written to. */
    public static void linkToExported(EditSession session, int slot, Tileset written, Path file) {
        session.run("Export Tileset", (edit, progress) -> MapTilesets.replace(edit, slot, written, file, progress));
    }

    public static void embed(EditSession session, int slot) {
        session.edit("Embed Tileset", edit -> MapTilesets.embed(edit, slot));
    }

    /** {@code change} is for an embedded tileset, and is part of the same step. */
    public static void remap(EditSession session, int slot, ColumnRemap remap, UnaryOperator<Tileset> change) {
        session.run("Remap Tiles", (edit, progress) -> {
            MapTilesets.remap(edit, slot, remap, progress);
            MapTilesets.change(edit, slot, change);
        });
    }

    private static void stampFirstTile(EditSession session, int slot) {
        Tileset tileset = session.map().tileset(slot);
        if (tileset != null && tileset.tiles().count() > 0) {
            session.selectStamp(Stamp.of(1, Cell.of(slot, tileset.tiles().idAt(0))));
        }
        session.tilesets().select(slot);
    }
}
