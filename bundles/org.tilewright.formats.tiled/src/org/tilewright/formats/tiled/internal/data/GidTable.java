package org.tilewright.formats.tiled.internal.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;

/** Translates between cells and a file's global tile ids. A gid is an unsigned int whose top four bits are flags. */
public final class GidTable {
    /** By slot; the first entry is not used. */
    private final int[] firstGids;
    /** Slots by ascending firstgid. */
    private final int[] slots;

    /** The tileset with the first of {@code firstGids} is in slot 1, and so on. */
    public GidTable(List<Integer> firstGids) {
        this.firstGids = IntStream.concat(IntStream.of(0), firstGids.stream().mapToInt(Integer::intValue))
                .toArray();
        slots = IntStream.rangeClosed(1, firstGids.size())
                .boxed()
                .sorted(Comparator.comparing(slot -> firstGids.get(slot - 1)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    public int firstGid(int slot) {
        return firstGids[slot];
    }

    /** The tileset with the greatest firstgid not above the gid owns it. It is an error if there is none. */
    public long cellOf(int gid) {
        int number = gid & Cell.MAX_TILE_ID;
        if (number == 0) {
            return Cell.EMPTY;
        }
        int low = 0;
        for (int high = slots.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (firstGids[slots[middle]] <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == 0) {
            throw new IllegalArgumentException("No tileset holds tile " + number + "; add its tileset to the map");
        }
        int slot = slots[low - 1];
        return Cell.of(slot, number - firstGids[slot]) | (gid & Cell.FLAGS);
    }

    public int gidOf(long cell) {
        return (firstGids[Cell.slot(cell)] + Cell.tileId(cell)) | (int) (cell & Cell.FLAGS);
    }

    /**
     * A table in which each slot has room for the ids up to its entry in {@code highestIds}. Later tilesets move up
     * only where they would overlap, which happens when a tileset has grown since the map was saved.
     */
    public GidTable makingRoomFor(int[] highestIds) throws IOException {
        List<Integer> moved = new ArrayList<>(Collections.nCopies(slots.length, 0));
        long shift = 0;
        long firstFree = 0;
        for (int slot : slots) {
            shift = Math.max(shift, firstFree - firstGids[slot]);
            firstFree = firstGids[slot] + shift + highestIds[slot] + 1;
            if (firstFree - 1 > Cell.MAX_TILE_ID) {
                throw new IOException("The map's tilesets need more tile numbers than TMX has");
            }
            moved.set(slot - 1, (int) (firstGids[slot] + shift));
        }
        return new GidTable(moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GidTable table && Arrays.equals(firstGids, table.firstGids);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(firstGids);
    }
}
