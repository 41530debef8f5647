package org.tilewright.tools.internal.painting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.tilewright.accelerator.Ink;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.tools.Stamp;

/** Picks one of a stamp's places for each cell of the map, by the probability of its tile. A seed fixes all picks. */
final class RandomPicks {
    private final List<TilePoint> places = new ArrayList<>();

    /** For each place, its weight and those of all before it. */
    private final double[] sums;

    private final long seed;

    /** The stamp is not blank. If all its tiles have probability 0, they count equally. */
    RandomPicks(Stamp stamp, TileMap map, long seed) {
        this.seed = seed;
        TileRect area = stamp.area();
        double[] weights = new double[(int) area.cellCount()];
        for (int i = 0; i < weights.length; i++) {
            long tile = stamp.get(i % area.width(), i / area.width());
            Tileset tileset = map.tileset(Cell.slot(tile));
            if (tileset != null) {
                weights[places.size()] =
                        Math.max(0, tileset.infoOf(Cell.tileId(tile)).probability());
                places.add(new TilePoint(area.x() + i % area.width(), area.y() + i / area.width()));
            }
        }
        sums = Arrays.copyOf(weights, places.size());
        if (Arrays.stream(sums).sum() == 0) {
            Arrays.fill(sums, 1);
        }
        Arrays.parallelPrefix(sums, Double::sum);
    }

    /** All parts of a stamp get the same picks, so that tiles which lay over each other still do. */
    Ink inkOf(CellGrid part) {
        long[] tiles = places.stream()
                .mapToLong(place -> part.get(place.x(), place.y()))
                .toArray();
        return tiles.length == 1 ? Ink.of(tiles[0]) : (x, y) -> tiles[pickFor(x, y)];
    }

    private int pickFor(int x, int y) {
        long stream = new SplittableRandom(seed).nextLong() + ((long) x << Integer.SIZE) + y;
        double drawn = new SplittableRandom(stream).nextDouble() * sums[sums.length - 1];
        int low = 0;
        for (int high = sums.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sums[middle] > drawn) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
