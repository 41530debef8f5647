package org.tilewright.tools.internal.stamps;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.Cutting;

/** Finds the tilesets of one map in another. */
public final class TilesetMatch {
    private TilesetMatch() {}

    /** Whether the map has something in each of these slots. */
    public static boolean isAllIn(List<TilesetSlot> slots, TileMap map) {
        return slots.stream().allMatch(slot -> map.tileset(slot.slot()) != null);
    }

    /** The map with those of the tilesets whose slots are free. */
    public static TileMap withAll(List<TilesetSlot> slots, TileMap map) {
        return isAllIn(slots, map)
                ? map
                : map.withTilesets(Stream.concat(
                                map.tilesets().stream(),
                                slots.stream().filter(slot -> map.tileset(slot.slot()) == null))
                        .toList());
    }

    /** The map's tileset from the same file, or else one that is cut alike from the same images. Its own slot comes first. */
    public static Optional<TilesetSlot> find(TilesetSlot wanted, TileMap map) {
        return map.tilesets().stream()
                .filter(slot -> isSame(slot, wanted))
                .max(Comparator.comparing((TilesetSlot slot) ->
                                slot.tileset().name().equals(wanted.tileset().name()))
                        .thenComparing(slot -> slot.slot() == wanted.slot()));
    }

    /** The map's version of the tileset if it has one, in the slot that {@code old} has. */
    static TilesetSlot asIn(TileMap map, TilesetSlot old) {
        return find(old, map)
                .map(now -> new TilesetSlot(old.slot(), now.tileset(), now.link(), old.firstGid()))
                .orElse(old);
    }

    private static boolean isSame(TilesetSlot one, TilesetSlot other) {
        if (one.link() != null && other.link() != null) {
            return one.link().path().equals(other.link().path());
        }
        return one.tileset().equals(other.tileset())
                || (one.tileset().tiles().count() > 0 && cutOf(one.tileset()).equals(cutOf(other.tileset())));
    }

    /** Two maps spell the same image's path in two ways. A sheet stays the same one when its image grows. */
    private static List<List<Object>> cutOf(Tileset tileset) {
        Tiles tiles = tileset.tiles();
        if (tiles instanceof Tiles.Sheet sheet) {
            return List.of(List.of(identityOf(sheet.image()), Cutting.of(tileset)));
        }
        return IntStream.range(0, tiles.count())
                .map(tiles::idAt)
                .mapToObj(id -> {
                    ImageRegion picture = Objects.requireNonNull(tiles.picture(id));
                    return List.of(
                            id,
                            identityOf(picture.image()),
                            new TileRect(picture.x(), picture.y(), picture.width(), picture.height()));
                })
                .toList();
    }

    private static Object identityOf(ImageSource image) {
        return image instanceof ImageSource.Embedded embedded ? embedded.base64() : image.file();
    }
}
