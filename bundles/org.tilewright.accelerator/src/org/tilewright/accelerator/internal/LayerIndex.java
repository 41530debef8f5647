package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Both indexes of one layer, as a summary of each region. A change makes only its own regions stale. */
public final class LayerIndex {
    private static final int MAX_LISTED_CELLS = 4;
    private static final int[] NOT_LISTED = {};
    private static final IdentityHashMap<RegionSummary, int[]> NOWHERE = new IdentityHashMap<>();

    private final int layerId;
    private final Map<TilePoint, RegionSummary> summaries = new LinkedHashMap<>();
    private final Set<TilePoint> stale = new LinkedHashSet<>();
    /** For each tile, the regions that have it. Where it is rare, its cells are listed too, as x and y. */
    private final Map<Long, IdentityHashMap<RegionSummary, int[]>> regionsByTile = new HashMap<>();

    private CellGrid cells;

    LayerIndex(int layerId, int chunkSize) {
        this.layerId = layerId;
        cells = CellGrid.empty(chunkSize);
    }

    public List<TileRect> occupiedChunks() {
        List<TileRect> chunks = new ArrayList<>();
        summaries
                .values()
                .forEach(region -> region.forEachIn(region.occupiedChunks, (x, y) -> chunks.add(cells.areaOf(x, y))));
        return chunks;
    }

    public long occupiedCells() {
        return summaries.values().stream()
                .mapToLong(region -> region.occupiedCells)
                .sum();
    }

    public TileRect bounds() {
        return summaries.values().stream().map(region -> region.bounds).reduce(TileRect.NONE, TileRect::union);
    }

    public List<TilePoint> find(long tile) {
        List<TilePoint> found = new ArrayList<>();
        regionsByTile.getOrDefault(tile, NOWHERE).forEach((region, listed) -> {
            if (listed.length == 0) {
                region.forEachCellOf(tile, cells, (x, y) -> found.add(new TilePoint(x, y)));
            }
            for (int i = 0; i < listed.length; i += 2) {
                found.add(new TilePoint(listed[i], listed[i + 1]));
            }
        });
        return found;
    }

    public List<TileRect> chunksWith(long tile) {
        List<TileRect> chunks = new ArrayList<>();
        regionsByTile
                .getOrDefault(tile, NOWHERE)
                .keySet()
                .forEach(region -> region.forEachIn(region.chunksWith(tile), (x, y) -> chunks.add(cells.areaOf(x, y))));
        return chunks;
    }

    void follow(CellGrid next) {
        next.forEachDifference(
                cells,
                TileRect.EVERYWHERE,
                (x, y, chunk) -> stale.add(new TilePoint(x >> RegionSummary.SHIFT, y >> RegionSummary.SHIFT)));
        cells = next;
    }

    /** Summarises up to {@code most} of the stale regions that touch {@code area}, and returns how many it did. */
    int refresh(TileRect area, int most) {
        Events.Index event = new Events.Index();
        event.begin();
        TileRect regions = cells.chunksOf(area).inBlocksOf(RegionSummary.SIDE, RegionSummary.SIDE);
        for (Iterator<TilePoint> waiting = stale.iterator(); waiting.hasNext() && event.regions < most; ) {
            TilePoint region = waiting.next();
            if (regions.contains(region.x(), region.y())) {
                replace(region, new RegionSummary(cells, region));
                waiting.remove();
                event.regions++;
            }
        }
        if (event.regions > 0) {
            event.layer = layerId;
            event.commit();
        }
        return event.regions;
    }

    private void replace(TilePoint region, RegionSummary summary) {
        RegionSummary old = summary.occupiedChunks == 0 ? summaries.remove(region) : summaries.put(region, summary);
        if (old != null) {
            old.tiles().forEach(tile -> regionsWith(tile).remove(old));
        }
        summary.tiles().forEach(tile -> regionsWith(tile).put(summary, listIfRare(summary, tile)));
    }

    private IdentityHashMap<RegionSummary, int[]> regionsWith(long tile) {
        return regionsByTile.computeIfAbsent(tile, unused -> new IdentityHashMap<>(1));
    }

    private int[] listIfRare(RegionSummary region, long tile) {
        if (Long.bitCount(region.chunksWith(tile)) > MAX_LISTED_CELLS) {
            return NOT_LISTED;
        }
        IntStream.Builder places = IntStream.builder();
        region.forEachCellOf(tile, cells, (x, y) -> places.add(x).add(y));
        int[] listed = places.build().toArray();
        return listed.length <= 2 * MAX_LISTED_CELLS ? listed : NOT_LISTED;
    }
}
