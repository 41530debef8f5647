package org.tilewright.rules.internal.terrain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.WangSet;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.rules.internal.Dice;

/**
 * Chooses the tiles around what is painted, ring by ring. Each cell takes the label that keeps all that is settled and
 * strays least from its neighbours, and only a neighbour that it then no longer meets is changed in its turn.
 */
final class Solver {
    /** Makes meeting a neighbour count for more than all likeness to the painted terrain. */
    private static final int MEETING = 10 * TerrainTiles.APART;

    final Map<TilePoint, Long> solved = new LinkedHashMap<>();
    final Bitplane missed = new Bitplane();

    private final TerrainTiles tiles;
    private final int slot;
    private final int colour;
    private final Points points;
    private final TileLayer layer;
    private final Region filled;
    private final Dice dice;
    private final Map<TilePoint, Integer> settled = new HashMap<>();
    private final Set<TilePoint> queued = new HashSet<>();
    private final Deque<TilePoint> waiting = new ArrayDeque<>();
    /** Whether the set has tiles that lead from the terrain to bare ground. */
    private final boolean fadesOut;

    /** The caller paints the cells that are {@code filled}. */
    Solver(TerrainTiles tiles, Terrain terrain, Points points, TileLayer layer, Region filled, Dice dice) {
        this.tiles = tiles;
        this.points = points;
        this.layer = layer;
        this.filled = filled;
        this.dice = dice;
        slot = terrain.slot();
        colour = terrain.colour();
        fadesOut = tiles.distance(colour, 0) < TerrainTiles.APART;
    }

    void paint(TilePoint point) {
        settled.put(point, colour);
        points.touching(point).stream()
                .filter(touch -> WangLabel.at(labelAt(touch.cell()), touch.position()) != colour)
                .forEach(touch -> queue(touch.cell()));
    }

    /**
     * A chain of terrains is never longer than they are many, so a change that spreads further would not end.
     *
     * @param bending whether the first ring may make up for a missing pattern by changing more of a cell
     */
    void solve(boolean bending, Progress progress) {
        for (int ring = 0; !waiting.isEmpty(); ring++) {
            for (int left = waiting.size(); left > 0; left--) {
                progress.report(0.5);
                TilePoint cell = waiting.remove();
                OptionalLong best =
                        ring > tiles.set.colours().size() ? OptionalLong.empty() : bestFor(cell, bending && ring == 0);
                best.ifPresentOrElse(label -> settle(cell, label), () -> missed.add(cell.x(), cell.y()));
            }
        }
    }

    long labelAt(TilePoint cell) {
        long tile = layer.cells().get(cell.x(), cell.y());
        return Cell.slot(tile) == slot ? tiles.labelOf(tile) : 0;
    }

    private void queue(TilePoint cell) {
        if (layer.area().contains(cell.x(), cell.y()) && !filled.contains(cell.x(), cell.y()) && queued.add(cell)) {
            waiting.add(cell);
        }
    }

    private OptionalLong bestFor(TilePoint cell, boolean bending) {
        long wanted = 0;
        long fixed = 0;
        List<int[]> wishes = new ArrayList<>();
        for (int position : tiles.positions) {
            TilePoint point = points.pointOf(cell, position);
            Integer known = settled.get(point);
            if (known != null) {
                wanted = WangLabel.with(wanted, position, known);
                fixed = WangLabel.with(fixed, position, 0xFF);
            } else {
                points.touching(point).stream()
                        .filter(touch -> counts(touch.cell()))
                        .forEach(touch -> wishes.add(
                                new int[] {position, WangLabel.at(labelAt(touch.cell()), touch.position())}));
            }
        }
        boolean mayStray = bending || needsTransition(wanted, fixed, wishes);
        List<Long> best = new ArrayList<>();
        long least = Long.MAX_VALUE;
        for (long label :
                fadesOut ? Stream.concat(Stream.of(0L), tiles.labels().stream()).toList() : tiles.labels()) {
            if ((label & fixed) == wanted && (mayStray || !strays(label, wishes))) {
                long cost = costOf(label, wishes);
                if (cost < least) {
                    best.clear();
                    least = cost;
                }
                if (cost == least) {
                    best.add(label);
                }
            }
        }
        return best.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(best.get(dice.with(1)
                        .pickAt(
                                cell.x(),
                                cell.y(),
                                best.stream().mapToDouble(tiles::weightOf).toArray())));
    }

    /** Whether the cell has terrains that never meet. A mixed set's corners and sides go together, so it always may. */
    private boolean needsTransition(long wanted, long fixed, List<int[]> wishes) {
        int[] colours = IntStream.concat(
                        IntStream.of(tiles.positions)
                                .filter(position -> WangLabel.at(fixed, position) != 0)
                                .map(position -> WangLabel.at(wanted, position)),
                        wishes.stream().mapToInt(wish -> wish[1]))
                .distinct()
                .toArray();
        return tiles.set.kind() == WangSet.Kind.MIXED
                || IntStream.of(colours)
                        .anyMatch(one -> IntStream.of(colours).anyMatch(other -> tiles.distance(one, other) > 1));
    }

    /** Whether it has a terrain somewhere that none of the cells there has. */
    private static boolean strays(long label, List<int[]> wishes) {
        return wishes.stream()
                .anyMatch(wish -> wishes.stream()
                        .noneMatch(other -> other[0] == wish[0] && other[1] == WangLabel.at(label, wish[0])));
    }

    /** Bare ground asks for nothing of a set that cannot lead to it. */
    private boolean counts(TilePoint cell) {
        return layer.area().contains(cell.x(), cell.y()) && (fadesOut || labelAt(cell) != 0);
    }

    private long costOf(long label, List<int[]> wishes) {
        long cost = 0;
        for (int[] wish : wishes) {
            cost += (long) MEETING * tiles.distance(WangLabel.at(label, wish[0]), wish[1]);
        }
        for (int position : tiles.positions) {
            cost += tiles.distance(WangLabel.at(label, position), colour);
        }
        return cost;
    }

    private void settle(TilePoint cell, long label) {
        solved.put(cell, label);
        for (int position : tiles.positions) {
            int own = WangLabel.at(label, position);
            TilePoint point = points.pointOf(cell, position);
            if (settled.put(point, own) == null) {
                points.touching(point).stream()
                        .filter(touch ->
                                counts(touch.cell()) && WangLabel.at(labelAt(touch.cell()), touch.position()) != own)
                        .forEach(touch -> queue(touch.cell()));
            }
        }
    }
}
