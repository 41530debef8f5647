package org.tilewright.benchmarks.scaling;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.Scene;

/** Ten times the cells, layers, tilesets, objects and open maps, each on three shapes of map, of which the worst counts. */
public final class ScalingTarget implements Target {
    /** Ten, and a fifth for noise: work that is linear comes to ten exactly. */
    private static final double MOST_GROWTH = 12;

    private static final int CELLS = 128 * 128;

    @Override
    public int number() {
        return 25;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        String image = worlds.get(256).resolveSibling(Worlds.IMAGE).toString();
        Map<String, BiFunction<String, Integer, Job>> jobs = new LinkedHashMap<>();
        jobs.put("cells", (shape, times) -> new Job(shape, times * 16 * CELLS, 1, 1, 0, 1));
        jobs.put("layers", (shape, times) -> new Job(shape, CELLS, times * 20, 1, 0, 1));
        jobs.put("tilesets", (shape, times) -> new Job(shape, CELLS, 1, times * 100, 0, 1));
        jobs.put("objects", (shape, times) -> new Job(shape, 16 * CELLS, 1, 1, times * 10_000, 1));
        jobs.put("open maps", (shape, times) -> new Job(shape, CELLS, 2, 1, 100, times * 5));
        List<Growth> rows = new ArrayList<>();
        for (Map.Entry<String, BiFunction<String, Integer, Job>> each : jobs.entrySet()) {
            List<Growth> times = new ArrayList<>();
            List<Growth> heaps = new ArrayList<>();
            for (String shape : Job.SHAPES) {
                Costs costs = ChildJvm.run(new Working(
                        each.getValue().apply(shape, 10), each.getValue().apply(shape, 1), image));
                String work = " at ten times the " + each.getKey() + " (" + shape + ")";
                times.add(costs.race.growth("Time" + work, MOST_GROWTH));
                heaps.add(new Growth("Heap" + work, costs.largeBytes / 1e6, costs.smallBytes / 1e6, "MB", MOST_GROWTH));
            }
            Stream.of(times, heaps)
                    .forEach(shapes -> rows.add(Collections.max(shapes, Comparator.comparingDouble(Growth::ratio))));
        }
        return rows;
    }

    private record Costs(Race race, long largeBytes, long smallBytes) implements Serializable {}

    private record Working(Job large, Job small, String image) implements Measurement<Costs> {
        @Override
        public Costs take() throws Exception {
            try (Scratch scratch = Scratch.create()) {
                List<Path> many = large.writeTo(scratch, Path.of(image), "large");
                List<Path> few = small.writeTo(scratch, Path.of(image), "small");
                Race race = Race.inTurns(1, 3, () -> work(many, System::nanoTime), () -> work(few, System::nanoTime));
                return new Costs(race, heapFor(many), heapFor(few));
            }
        }

        /** It waits first, since the index's timer holds a closed map for a moment. */
        private static long heapFor(List<Path> files) throws Exception {
            TimeUnit.SECONDS.sleep(1);
            return work(files, LiveHeap::bytes);
        }

        /** Returns how far {@code meter} has gone up, while all maps are still open. */
        private static long work(List<Path> files, LongSupplier meter) throws Exception {
            OurServices services = new OurServices();
            Map<MapDocument, Scene> open = new HashMap<>();
            LiveHeap.bytes();
            long start = meter.getAsLong();
            for (Path file : files) {
                MapDocument document = services.open(file);
                document.accelerator().preload(TileRect.EVERYWHERE).join();
                document.accelerator()
                        .begin("Paint")
                        .set(1, 3, 3, document.cellOf(Worlds.TILE_COUNT))
                        .commit();
                Scene scene = services.sceneOf(document.map());
                open.put(document, scene);
                document.saveAs(file.resolveSibling("saved-" + file.getFileName()))
                        .await();
                PixelPoint inside = new Projection(document.map().grid(), 0, 0).cornerOf(32, 32);
                if (IntStream.of(Compositor.compose(scene, 1, (int) inside.x(), (int) inside.y(), 512, 512))
                                .allMatch(pixel -> pixel == 0)
                        || document.isDirty()) {
                    throw new BenchmarkException(file.getFileName() + " was not drawn, or not saved.");
                }
            }
            long cost = meter.getAsLong() - start;
            open.keySet().forEach(MapDocument::close);
            return cost;
        }
    }
}
