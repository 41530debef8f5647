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
import org.tilewright.model.TilesetSlot;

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

    private static boolean isSame(TilesetSlot one, TilesetSlot other) {
        if (one.link() != null && other.link() != null) {
            return one.link().path().equals(other.link().path());
        }
        return one.tileset().equals(other.tileset())
                || (one.tileset().tiles().count() > 0
                        && cutOf(one.tileset().tiles())
                                .equals(cutOf(other.tileset().tiles())));
    }

    /** Two maps spell the same image's path in two ways. */
    private static List<List<Object>> cutOf(Tiles tiles) {
        IntStream positions = tiles instanceof Tiles.Sheet && tiles.count() > 0
                ? IntStream.of(0, tiles.count() - 1)
                : IntStream.range(0, tiles.count());
        return positions
                .map(tiles::idAt)
                .mapToObj(id -> {
                    ImageRegion picture = Objects.requireNonNull(tiles.picture(id));
                    Object image = picture.image() instanceof ImageSource.Embedded embedded
                            ? embedded.base64()
                            : picture.image().file();
                    return List.of(
                            id, image, new TileRect(picture.x(), picture.y(), picture.width(), picture.height()));
                })
                .toList();
    }
}
