package org.tilewright.formats.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Retiling;

/** Translates between cells and a file's global tile ids. A gid is an unsigned int whose top four bits are flags. */
public final class GidTable {
    /** By slot, and 0 for a slot that the map does not have. */
    private final int[] firstGids;

    /** Slots by ascending firstgid. */
    private final int[] slots;

    private GidTable(int[] firstGids) {
        this.firstGids = firstGids;
        slots = IntStream.range(0, firstGids.length)
                .filter(slot -> firstGids[slot] > 0)
                .boxed()
                .sorted(Comparator.comparing(slot -> firstGids[slot]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The numbers of the file that the tilesets were read from. */
    public static GidTable asRead(List<TilesetSlot> tilesets) {
        int[] firstGids =
                new int[tilesets.stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1];
        tilesets.forEach(tileset -> firstGids[tileset.slot()] = tileset.firstGid());
        return new GidTable(firstGids);
    }

    /**
     * The numbers to write a map with. A tileset keeps its own, unless the map uses a tile that an earlier tileset has
     * gained and that would take the same number. New tilesets go last.
     */
    public static GidTable forWriting(TileMap map) throws IOException {
        int[] firstGids = asRead(map.tilesets()).firstGids;
        int[] highestIds = highestIdsIn(map, firstGids.length);
        List<TilesetSlot> inOrder = new ArrayList<>(map.tilesets());
        inOrder.sort(Comparator.comparing(tileset -> tileset.firstGid() == 0 ? Integer.MAX_VALUE : tileset.firstGid()));
        long shift = 0;
        long afterUsed = 1;
        long afterAll = 1;
        for (TilesetSlot tileset : inOrder) {
            shift = Math.max(shift, afterUsed - tileset.firstGid());
            long first = tileset.firstGid() == 0 ? afterAll : tileset.firstGid() + shift;
            Tiles tiles = tileset.tileset().tiles();
            afterUsed = first + highestIds[tileset.slot()] + 1;
            afterAll = Math.max(afterUsed, first + (tiles.count() == 0 ? 0 : tiles.idAt(tiles.count() - 1)) + 1);
            if (Math.max(first, afterUsed - 1) > Cell.MAX_TILE_ID) {
                throw new IOException("The map's tilesets need more tile numbers than the format has");
            }
            firstGids[tileset.slot()] = (int) first;
        }
        return new GidTable(firstGids);
    }

    /** Whether {@link #cellOf} takes every gid. */
    public boolean coversAll() {
        return slots.length > 0 && firstGids[slots[0]] == 1;
    }

    /** 0 for a slot that the map does not have. */
    public int firstGid(int slot) {
        return slot < firstGids.length ? firstGids[slot] : 0;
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

    /** As {@link #gidOf}, for the first {@code count} cells. */
    public void translate(long[] cells, int count, int[] gids, int offset) {
        for (int i = 0; i < count; i++) {
            gids[offset + i] = gidOf(cells[i]);
        }
    }

    public int gidOf(long cell) {
        return (firstGids[Cell.slot(cell)] + Cell.tileId(cell)) | (int) (cell & Cell.FLAGS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GidTable table && Arrays.equals(firstGids, table.firstGids);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(firstGids);
    }

    private static int[] highestIdsIn(TileMap map, int slotCount) {
        int[] highestIds = new int[slotCount];
        Arrays.fill(highestIds, -1);
        LongConsumer note =
                cell -> highestIds[Cell.slot(cell)] = Math.max(highestIds[Cell.slot(cell)], Cell.tileId(cell));
        map.allLayers().forEach(layer -> Retiling.forEachTile(layer, note));
        return highestIds;
    }
}
