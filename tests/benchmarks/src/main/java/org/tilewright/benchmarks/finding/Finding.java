package org.tilewright.benchmarks.finding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tilewright.accelerator.TileIndex;
import org.tilewright.benchmarks.editing.PlainLayer;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;

/** Looks in every layer for the tile that has the fewest cells, flipped or not; of several, the first. */
record Finding(String world) implements Measurement<Race> {
    private static final int WARM_UPS = 30;
    private static final int RUNS = 31;
    private static final int WITHOUT_FLAGS = (int) ~Cell.FLAGS;

    @Override
    public Race take() throws Exception {
        try (MapDocument document = new OurServices().open(Path.of(world))) {
            List<PlainLayer> layers = PlainLayer.allOf(document);
            int gid = rarestIn(layers);
            long tile = document.cellOf(gid);
            List<List<TilePoint>> expected =
                    layers.stream().map(layer -> scan(layer, gid)).toList();
            document.accelerator().preload(document.map().grid().area()).join();
            TileIndex index = document.accelerator().index();
            return Race.inTurns(
                    WARM_UPS,
                    RUNS,
                    () -> time(layers, layer -> index.find(layer.id(), tile), expected),
                    () -> time(layers, layer -> scan(layer, gid), expected));
        }
    }

    private static long time(
            List<PlainLayer> layers, Function<PlainLayer, List<TilePoint>> search, List<List<TilePoint>> expected) {
        long start = System.nanoTime();
        List<List<TilePoint>> found = layers.stream().map(search).toList();
        long nanos = System.nanoTime() - start;
        if (!found.stream().map(Finding::inReadingOrder).toList().equals(expected)) {
            throw new BenchmarkException("The index and the scan found different cells.");
        }
        return nanos;
    }

    private static List<TilePoint> inReadingOrder(List<TilePoint> cells) {
        return cells.stream()
                .sorted(Comparator.comparingInt(TilePoint::y).thenComparingInt(TilePoint::x))
                .toList();
    }

    private static List<TilePoint> scan(PlainLayer layer, int gid) {
        List<TilePoint> found = new ArrayList<>();
        int[] gids = layer.gids();
        for (int index = next(gids, 0, gid); index < gids.length; index = next(gids, index + 1, gid)) {
            found.add(new TilePoint(index % layer.side(), index / layer.side()));
        }
        return found;
    }

    /** A loop with no call in it, which the compiler unrolls. */
    private static int next(int[] gids, int from, int gid) {
        int index = from;
        while (index < gids.length && (gids[index] & WITHOUT_FLAGS) != gid) {
            index++;
        }
        return index;
    }

    private static int rarestIn(List<PlainLayer> layers) {
        int[] counts = new int[Worlds.TILE_COUNT + 1];
        for (PlainLayer layer : layers) {
            for (int gid : layer.gids()) {
                counts[gid & WITHOUT_FLAGS]++;
            }
        }
        return IntStream.range(1, counts.length)
                .filter(gid -> counts[gid] > 0)
                .reduce((rarest, gid) -> counts[gid] < counts[rarest] ? gid : rarest)
                .orElseThrow();
    }
}
