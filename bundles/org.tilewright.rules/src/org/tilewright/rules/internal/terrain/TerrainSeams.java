package org.tilewright.rules.internal.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.documents.Documents;
import org.tilewright.model.Cell;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.WangSet;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;
import org.tilewright.project.internal.checks.CellScan;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.project.internal.checks.Visit;
import org.tilewright.rules.internal.automap.AutoMapping;

/** Tiles side by side that give the side or corner between them different terrains. */
@Component(service = MapCheck.class)
public final class TerrainSeams implements MapCheck {
    private static final int RIGHT = 2;
    private static final int BOTTOM = 4;
    private static final int MOST_IN_A_LAYER = 100;

    private final AutoMapping autoMapping;

    @Activate
    public TerrainSeams(@Reference Documents documents) {
        autoMapping = new AutoMapping(documents);
    }

    @Override
    public String id() {
        return Finding.SEAM;
    }

    @Override
    public void check(Inspection inspection) {

        if (!(inspection.asset() instanceof TileMap map)) {
            return;
        }
        Points points = new Points(map.grid());
        Map<Integer, List<TerrainTiles>> sets = new HashMap<>();
        map.tilesets().stream()
                .filter(slot -> !slot.tileset().wangSets().isEmpty())
                .forEach(slot -> sets.put(
                        slot.slot(),
                        slot.tileset().wangSets().stream()
                                .map(set -> new TerrainTiles(slot.tileset(), set, Points.hasDiamonds(map.grid())))
                                .toList()));
        if (sets.isEmpty()) {
            return;
        }
        for (TileLayer layer : map.tileLayers().stream()
                .filter(autoMapping.patternsOf(inspection.file()).negate())
                .toList()) {
            Region broken = ((Visit) inspection)
                    .scanOf(layer)
                    .run(map, layer, cell -> sets.containsKey(Cell.slot(cell)), (x, y, cell) -> {
                        List<TerrainTiles> among = sets.getOrDefault(Cell.slot(cell), List.of());
                        TilePoint right = points.neighbourOf(new TilePoint(x, y), RIGHT);
                        TilePoint below = points.neighbourOf(new TilePoint(x, y), BOTTOM);
                        return isBroken(among, cell, RIGHT, layer.cells().get(right.x(), right.y()))
                                || isBroken(among, cell, BOTTOM, layer.cells().get(below.x(), below.y()));
                    });
            CellScan.firstOf(broken, MOST_IN_A_LAYER)
                    .forEach(cell -> inspection.report(
                            Place.of(layer).at(cell.x(), cell.y()), "Broken terrain seam to its right or below"));
        }
    }

    /** Two tiles that fit in one of their sets are sound. */
    private static boolean isBroken(List<TerrainTiles> sets, long cell, int side, long neighbour) {
        boolean broken = false;
        for (int i = 0; i < sets.size() && Cell.slot(neighbour) == Cell.slot(cell); i++) {
            long ours = sets.get(i).labelOf(cell);
            long theirs = sets.get(i).labelOf(neighbour);
            boolean clash = false;
            for (int step = -1; step <= 1; step++) {
                int one = WangLabel.at(ours, side + step);
                int other = WangLabel.at(theirs, (side + WangSet.POSITIONS / 2 - step) % WangSet.POSITIONS);
                clash |= one != 0 && other != 0 && one != other;
            }
            if (!clash && ours != 0 && theirs != 0) {
                return false;
            }
            broken |= clash;
        }
        return broken;
    }
}
