package org.tilewright.model;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which tiles a tileset has, and where their pictures are. */
public sealed interface Tiles {
    boolean contains(int id);

    /** How many tiles are known. */
    int count();

    /** The id of the tile at {@code position}, from 0 to below {@link #count}. Ids ascend. */
    int idAt(int position);

    /** Null if the tile has no picture. */
    @Nullable
    ImageRegion picture(int id);

    /** Of all known tiles, by ascending id. */
    default Stream<ImageRegion> pictures() {
        return IntStream.range(0, count()).mapToObj(position -> Objects.requireNonNull(picture(idAt(position))));
    }

    /** Pictures among which every image and every size occurs: all of them, or one of a sheet. Not API. */
    default List<ImageRegion> samples() {
        return pictures().limit(this instanceof Sheet ? 1 : count()).toList();
    }

    /** Equal tiles cut from one image, numbered row by row. Sizes are pixels. */
    record Sheet(ImageSource image, int tileWidth, int tileHeight, int margin, int spacing, int columns, int rows)
            implements Tiles {
        @Override
        public boolean contains(int id) {
            return id >= 0 && id < count();
        }

        @Override
        public int count() {
            return columns * rows;
        }

        @Override
        public int idAt(int position) {
            return position;
        }

        @Override
        public @Nullable ImageRegion picture(int id) {
            if (!contains(id)) {
                return null;
            }
            int x = margin + id % columns * (tileWidth + spacing);
            int y = margin + id / columns * (tileHeight + spacing);
            return new ImageRegion(image, x, y, tileWidth, tileHeight);
        }
    }

    /** Tiles with an image each, by id. Ids may have gaps. */
    final class Collection implements Tiles {
        private final int[] ids;
        private final List<ImageRegion> pictures;

        public Collection(SortedMap<Integer, ImageRegion> picturesById) {
            ids = picturesById.keySet().stream().mapToInt(Integer::intValue).toArray();
            pictures = List.copyOf(picturesById.values());
        }

        @Override
        public boolean contains(int id) {
            return Arrays.binarySearch(ids, id) >= 0;
        }

        @Override
        public int count() {
            return ids.length;
        }

        @Override
        public int idAt(int position) {
            return ids[position];
        }

        @Override
        public @Nullable ImageRegion picture(int id) {
            int position = Arrays.binarySearch(ids, id);
            return position < 0 ? null : pictures.get(position);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Tiles.Collection tiles
                    && Arrays.equals(ids, tiles.ids)
                    && pictures.equals(tiles.pictures);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(ids);
        }
    }

    /** The tiles of a tileset whose file or sheet is missing: any id may be one. */
    record Unknown() implements Tiles {
        @Override
        public boolean contains(int id) {
            return true;
        }

        @Override
        public int count() {
            return 0;
        }

        @Override
        public int idAt(int position) {
            throw new IndexOutOfBoundsException(position);
        }

        @Override
        public @Nullable ImageRegion picture(int id) {
            return null;
        }
    }
}
