package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Both indexes of one layer, as a summary of each region. A change makes only its own regions stale. */
public final class LayerIndex {
    private final int layerId;
    private final Map<TilePoint, RegionSummary> summaries = new LinkedHashMap<>();
    private final Set<TilePoint> stale = new LinkedHashSet<>();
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
        int side = cells.chunkSize();
        RegionSummary.ChunkPlace search = (x, y) -> cells.chunk(x, y)
                .forEachIndexOf(
                        tile,
                        side,
                        index -> found.add(new TilePoint(x * side + index % side, y * side + index / side)));
        summaries.values().forEach(region -> region.forEachIn(region.chunksWith(tile), search));
        return found;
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
                RegionSummary summary = new RegionSummary(cells, region);
                summaries.compute(region, (unused, old) -> summary.occupiedChunks == 0 ? null : summary);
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
}
