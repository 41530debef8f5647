package org.tilewright.rules.internal.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tilewright.accelerator.Ink;
import org.tilewright.model.Cell;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.Dice;

/** The tiles of one terrain set by their labels, with the flips that their tileset allows. Any thread. */
final class TerrainTiles {
    /** Between terrains that no chain of tiles leads between. */
    static final int APART = 1000;

    private static final long H = Cell.FLIP_HORIZONTAL;
    private static final long V = Cell.FLIP_VERTICAL;
    private static final long D = Cell.FLIP_DIAGONAL;

    final Tileset tileset;
    final WangSet set;
    final boolean diamond;
    final int[] positions;

    private final Map<Integer, Long> labels = new HashMap<>();
    /** In the order of their labels. A variant is a tile id with flips. */
    private final Map<Long, List<Variant>> variants = new TreeMap<>();

    private final int[][] distances;

    TerrainTiles(Tileset tileset, WangSet set, boolean diamond) {
        this.tileset = tileset;
        this.set = set;
        this.diamond = diamond;
        positions = WangLabel.positionsOf(set.kind());
        set.tiles().forEach((id, colours) -> labels.put(id, WangLabel.within(set.kind(), WangLabel.of(colours))));
        labels.entrySet()
                .removeIf(each -> each.getValue() == 0 || !tileset.tiles().contains(each.getKey()));
        labels.forEach((id, label) -> add(id, 0, label));
        Set<TilesetInfo.Transformation> allowed = tileset.info().transformations();
        Set<Long> plain = allowed.contains(TilesetInfo.Transformation.PREFERUNTRANSFORMED)
                ? Set.copyOf(variants.keySet())
                : Set.of();
        for (long flags : flipsOf(allowed)) {
            labels.forEach((id, label) -> {
                long flipped = WangLabel.flipped(label, flags, diamond);
                if (!plain.contains(flipped)) {
                    add(id, flags, flipped);
                }
            });
        }
        distances = distances();
    }

    Set<Long> labels() {
        return variants.keySet();
    }

    /** Of a tile of this tileset. */
    long labelOf(long cell) {
        long label = labels.getOrDefault(Cell.tileId(cell), 0L);
        return (cell & Cell.FLAGS) == 0 ? label : WangLabel.flipped(label, cell, diamond);
    }

    long solid(int colour) {
        return WangLabel.of(set.kind(), 0xFF, colour, 0);
    }

    /** The fewest tiles that lead from one terrain to another. */
    int distance(int from, int to) {
        return distances[from][to];
    }

    /** Tiles with this label, by their probabilities. No label is the empty cell. */
    Ink inkOf(long label, int slot, Dice dice) {
        List<Variant> among = variants.getOrDefault(label, List.of());
        double[] weights = among.stream().mapToDouble(Variant::weight).toArray();
        return among.size() < 2
                ? Ink.of(among.isEmpty() ? Cell.EMPTY : Cell.inSlot(slot, among.get(0).tile))
                : (x, y) -> Cell.inSlot(slot, among.get(dice.pickAt(x, y, weights)).tile);
    }

    /** Of all tiles with this label together. */
    double weightOf(long label) {
        return variants.getOrDefault(label, List.of()).stream()
                .mapToDouble(Variant::weight)
                .sum();
    }

    private void add(int id, long flags, long label) {
        double weight = Math.max(0, tileset.infoOf(id).probability());
        for (int position : positions) {
            int colour = WangLabel.at(label, position);
            weight *=
                    colour == 0 ? 1 : Math.max(0, set.colours().get(colour - 1).probability());
        }
        variants.computeIfAbsent(label, unused -> new ArrayList<>()).add(new Variant(id | flags, weight));
    }

    private static List<Long> flipsOf(Set<TilesetInfo.Transformation> allowed) {
        boolean across = allowed.contains(TilesetInfo.Transformation.HFLIP);
        boolean down = allowed.contains(TilesetInfo.Transformation.VFLIP);
        if (allowed.contains(TilesetInfo.Transformation.ROTATE)) {
            return across || down ? List.of(H, V, H | V, D, D | H, D | V, D | H | V) : List.of(D | H, H | V, D | V);
        }
        return Stream.of(H, V, H | V)
                .filter(flags -> (across || (flags & H) == 0) && (down || (flags & V) == 0))
                .toList();
    }

    private int[][] distances() {
        int count = set.colours().size() + 1;
        int[][] steps = new int[count][count];
        for (int[] row : steps) {
            Arrays.fill(row, APART);
        }
        for (long label : variants.keySet()) {
            for (int one : positions) {
                for (int other : positions) {
                    steps[WangLabel.at(label, one)][WangLabel.at(label, other)] = 1;
                }
            }
        }
        for (int through = 0; through < count; through++) {
            steps[through][through] = 0;
            for (int[] from : steps) {
                for (int to = 0; to < count; to++) {
                    from[to] = Math.min(from[to], from[through] + steps[through][to]);
                }
            }
        }
        return steps;
    }

    private record Variant(long tile, double weight) {}
}
