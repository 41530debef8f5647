package org.tilewright.tools.internal.tilesets;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.Retiling;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/** Edits to the tilesets of a map. Those that take a {@link Progress} look at every chunk, so they belong on a worker. */
public final class MapTilesets {
    private MapTilesets() {}

    public static Optional<TilesetSlot> find(TileMap map, int slot) {
        return map.tilesets().stream().filter(each -> each.slot() == slot).findFirst();
    }

    /** Of its tilesets that are not embedded. */
    public static List<Path> filesOf(TileMap map) {
        return map.tilesets().stream()
                .map(TilesetSlot::link)
                .filter(Objects::nonNull)
                .map(Link::path)
                .toList();
    }

    public static Optional<TilesetSlot> linkedTo(TileMap map, Path file) {
        return map.tilesets().stream()
                .filter(each ->
                        each.link() != null && Links.isSameFile(each.link().path(), file))
                .findFirst();
    }

    /**
     * Adds a tileset after the others, unless the map has its file already. Returns its slot.
     *
     * @param file empty to embed it
     */
    public static int add(Transaction edit, Tileset tileset, Optional<Path> file) {
        TileMap map = edit.preview();
        Optional<TilesetSlot> present = file.flatMap(path -> linkedTo(map, path));
        if (present.isPresent()) {
            return present.get().slot();
        }
        int slot = map.tilesets().stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1;
        TilesetSlot added = new TilesetSlot(slot, tileset, file.map(Link::to).orElse(null), 0);
        edit.change(current -> {
            if (current.tileset(slot) != null) {
                throw new IllegalArgumentException("The map has gained a tileset since this edit began");
            }
            return current.withTilesets(
                    Stream.concat(current.tilesets().stream(), Stream.of(added)).toList());
        });
        return slot;
    }

    /** The slot of another map's tileset in this one, which gets it if it lacks it. */
    public static int adopt(Transaction edit, TilesetSlot wanted) {
        return TilesetMatch.find(wanted, edit.preview())
                .map(TilesetSlot::slot)
                .orElseGet(() -> add(
                        edit,
                        wanted.tileset(),
                        Optional.ofNullable(wanted.link()).map(Link::path)));
    }

    /** The names of the layers that have one of the tileset's tiles, in a cell or as an object. It looks at every chunk. */
    public static List<String> layersUsing(TileMap map, int slot) {
        return map.allLayers().stream()
                .filter(layer -> Retiling.uses(layer, slot))
                .map(Layer::name)
                .toList();
    }

    /** Also clears its tiles and deletes its tile objects, in locked layers too. */
    public static void remove(Transaction edit, int slot, Progress progress) {
        dissolve(edit, slot, new Retiling(slot, tile -> Cell.EMPTY), progress);
    }

    /** Cells keep their tile ids. If the map has that file already, the two tilesets become one. */
    public static void replace(Transaction edit, int slot, Tileset tileset, Path file, Progress progress) {
        int kept = linkedTo(edit.preview(), file).map(TilesetSlot::slot).orElse(slot);
        if (kept == slot) {
            changeSlot(edit, slot, old -> new TilesetSlot(slot, tileset, Link.to(file), old.firstGid()));
        } else {
            dissolve(edit, slot, new Retiling(slot, tile -> Cell.of(kept, Cell.tileId(tile))), progress);
        }
    }

    public static void embed(Transaction edit, int slot) {
        changeSlot(edit, slot, old -> {
            if (old.tileset().isMissing()) {
                throw new IllegalArgumentException(
                        old.tileset().name() + " could not be read, so it cannot be embedded");
            }
            return new TilesetSlot(slot, old.tileset(), null, old.firstGid());
        });
    }

    /** Changes the tileset itself. A linked one is changed through its document instead. */
    public static void change(Transaction edit, int slot, UnaryOperator<Tileset> change) {
        changeSlot(edit, slot, old -> new TilesetSlot(slot, change.apply(old.tileset()), old.link(), old.firstGid()));
    }

    /** Gives the tileset's cells and tile objects the ids that their pictures have after {@code remap}. */
    public static void remap(Transaction edit, int slot, ColumnRemap remap, Progress progress) {
        Retiling retiling = new Retiling(slot, tile -> {
            int id = remap.applyAsInt(Cell.tileId(tile));
            return id < 0 ? Cell.EMPTY : Cell.of(slot, id);
        });
        // It is no painting, so rules have nothing to follow.
        edit.change(retiling.prepare(edit.preview(), progress)).settle();
    }

    private static void dissolve(Transaction edit, int slot, Retiling retiling, Progress progress) {
        retiling.prepare(edit.preview(), progress);
        edit.change(map -> retiling.apply(map)
                .withTilesets(map.tilesets().stream()
                        .filter(each -> each.slot() != slot)
                        .toList()));
    }

    private static void changeSlot(Transaction edit, int slot, UnaryOperator<TilesetSlot> change) {
        edit.change(map -> {
            if (map.tileset(slot) == null) {
                throw new IllegalArgumentException("The map no longer has that tileset");
            }
            return map.withTilesets(map.tilesets().stream()
                    .map(each -> each.slot() == slot ? change.apply(each) : each)
                    .toList());
        });
    }
}
