package org.tilewright.tools.internal.tilesets;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Subscription;
import org.tilewright.model.Tileset;

/** The tileset that an editor shows: one slot of an accelerator's map, whose history is the editor's. Owner only. */
public final class EditedTileset {
    private final Accelerator accelerator;
    private final int slot;
    private final Path file;
    /** Of the latest edit, for one that goes on from it. */
    private List<Object> latest = List.of();

    /** Above the ids of removed images, which maps may still use. */
    private int leastNewId;

    /** {@code file} holds the tileset. */
    public EditedTileset(Accelerator accelerator, int slot, Path file) {
        this.accelerator = accelerator;
        this.slot = slot;
        this.file = file;
    }

    public Path file() {
        return file;
    }

    public History history() {
        return accelerator.history();
    }

    /** It has no tiles once its map has lost it. */
    public Tileset tileset() {
        return Objects.requireNonNullElseGet(accelerator.map().tileset(slot), () -> Tileset.missing(file));
    }

    public Subscription onChange(Runnable listener) {
        return accelerator.onChange(change -> {
            if (!change.before().tilesets().equals(change.after().tilesets())) {
                listener.run();
            }
        });
    }

    /** Makes one undo step. */
    public void edit(String name, UnaryOperator<Tileset> change) {
        latest = List.of();
        Transaction edit = accelerator.begin(name);
        MapTilesets.change(edit, slot, change);
        edit.commit();
    }

    /** To a collection, as one undo step. */
    public void addImages(List<ImageRegion> images) {
        edit("Add Images", tileset -> TilesetEdits.withImagesAdded(tileset, images, leastNewId));
    }

    /** From a collection, as one undo step. */
    public void removeImages(Set<Integer> ids) {
        ids.forEach(id -> leastNewId = Math.max(leastNewId, id + 1));
        edit("Remove Images", tileset -> TilesetEdits.withoutTiles(tileset, ids));
    }

    /** As {@link #edit}, but in place of the latest step if that set the same {@code field}, as when a name is typed. */
    public void set(String name, Object field, UnaryOperator<Tileset> change) {
        Tileset wanted = change.apply(tileset());
        if (wanted.equals(tileset())) {
            return;
        }
        if (latest.equals(stateAfter(name, field))) {
            history().undo();
        }
        int position = history().position();
        edit(name, old -> wanted);
        if (history().position() > position) {
            latest = stateAfter(name, field);
        }
    }

    /** A step of the map's own, such as a selection, may leave the map equal. */
    private List<Object> stateAfter(String name, Object field) {
        return List.of(name, field, history().position(), accelerator.map());
    }
}
