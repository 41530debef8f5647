package org.tilewright.tools.internal.tilesets;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.Stamp;

/** Some or all of a tileset's tiles, laid out as a grid to pick from. */
public final class Palette {
    /** No tile is there. */
    public static final int NONE = -1;

    private final int[] ids;
    private final int columns;

    /** {@code ids} ascend. */
    public Palette(int[] ids, int columns) {
        this.ids = ids;
        this.columns = Math.max(1, columns);
    }

    public int count() {
        return ids.length;
    }

    public TileRect area() {
        return new TileRect(0, 0, columns, (ids.length + columns - 1) / columns);
    }

    public int idAt(int column, int row) {
        long position = (long) row * columns + column;
        return column >= 0 && column < columns && row >= 0 && position < ids.length ? ids[(int) position] : NONE;
    }

    public Optional<TilePoint> placeOf(int id) {
        int position = Arrays.binarySearch(ids, id);
        return position < 0 ? Optional.empty() : Optional.of(new TilePoint(position % columns, position / columns));
    }

    /** The tile at the place, or else the nearest one. The palette must have tiles. */
    public int nearest(int column, int row) {
        int position =
                Math.max(0, Math.min(row, area().height() - 1)) * columns + Math.max(0, Math.min(column, columns - 1));
        return ids[Math.min(position, ids.length - 1)];
    }

    /** The smallest rectangle around those of the tiles that it has. */
    public TileRect boundsOf(Set<Integer> some) {
        return some.stream()
                .flatMap(id -> placeOf(id).stream())
                .map(place -> new TileRect(place.x(), place.y(), 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
    }

    public Set<Integer> idsIn(TileRect places) {
        return Arrays.stream(read(places)).filter(id -> id != NONE).boxed().collect(Collectors.toSet());
    }

    /** These tiles as they lie here, with gaps between them. It must have one of them. */
    public Stamp stampOf(int slot, Set<Integer> some) {
        TileRect bounds = boundsOf(some);
        return Stamp.of(
                bounds.width(),
                Arrays.stream(read(bounds))
                        .mapToLong(id -> some.contains(id) ? Cell.of(slot, id) : Cell.EMPTY)
                        .toArray());
    }

    private int[] read(TileRect places) {
        return IntStream.range(0, (int) places.cellCount())
                .map(i -> idAt(places.x() + i % places.width(), places.y() + i / places.width()))
                .toArray();
    }
}
