package org.tilewright.project.internal.checks;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Bitplane;

/** Finds the faulty cells of a layer. For a later version of it, it looks only at the chunks that have changed, and those around them. */
public final class CellScan {
    private Optional<CellGrid> seen = Optional.empty();
    private List<Object> setting = List.of();
    private Region faults = Region.EMPTY;

    /** Only a cell that is {@code suspect} by its value is tested. The test may look at cells of the neighbouring chunks. */
    public Region run(TileMap map, TileLayer layer, LongPredicate suspect, CellTest faulty) {
        CellGrid cells = layer.cells();
        List<Object> now = List.of(map.grid(), map.tilesets(), cells.chunkSize());
        boolean again = seen.isPresent() && now.equals(setting);
        Bitplane due = new Bitplane();
        int reach = again ? 1 : 0;
        cells.forEachDifference(
                again ? seen.orElseThrow() : CellGrid.empty(cells.chunkSize()),
                TileRect.EVERYWHERE,
                (x, y, chunk) -> due.add(new TileRect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)));
        Bitplane scanned = new Bitplane();
        Bitplane found = new Bitplane();
        Region.of(due).forEachCell((chunkX, chunkY) -> {
            TileRect area = cells.areaOf(chunkX, chunkY);
            if (again) {
                scanned.add(area);
            }
            Chunk chunk = cells.chunk(chunkX, chunkY);
            boolean[] any = {false};
            chunk.forEachValue(cell -> any[0] = any[0] || suspect.test(cell));
            for (int i = 0; any[0] && i < area.cellCount(); i++) {
                int x = area.x() + i % area.width();
                int y = area.y() + i / area.width();
                if (suspect.test(chunk.get(i)) && faulty.test(x, y, chunk.get(i))) {
                    found.add(x, y);
                }
            }
        });
        faults = again ? faults.minus(Region.of(scanned)).union(Region.of(found)) : Region.of(found);
        seen = Optional.of(cells);
        setting = now;
        return faults;
    }

    /** The first cells of a region, from the top. */
    public static List<TilePoint> firstOf(Region region, int count) {
        NavigableSet<TilePoint> first =
                new TreeSet<>(Comparator.comparingInt(TilePoint::y).thenComparingInt(TilePoint::x));
        region.forEachCell((x, y) -> {
            if (first.size() < count || y <= first.last().y()) {
                first.add(new TilePoint(x, y));
            }
            if (first.size() > count) {
                first.pollLast();
            }
        });
        return List.copyOf(first);
    }

    /** Whether one cell is faulty. */
    public interface CellTest {
        boolean test(int x, int y, long cell);
    }
}
