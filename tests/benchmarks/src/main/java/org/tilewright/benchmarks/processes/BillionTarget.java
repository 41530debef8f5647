package org.tilewright.benchmarks.processes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Limit;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** World 16384 in a heap of 2 GB: through the editor's documents, and through {@code paint} and {@code render}. */
public final class BillionTarget implements Target {
    private static final String HEAP = "-Xmx2g";
    private static final int LARGE = 16384;
    private static final int SMALL = 4096;
    private static final double MOST_GROWTH = 20;
    private static final double MOST_MEGABYTES = 2600;

    @Override
    public int number() {
        return 17;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws Exception {
        try (Scratch scratch = Scratch.create()) {
            String saved = scratch.file("saved.tmx").toString();
            Outcome small =
                    ChildJvm.runWithin(HEAP, new Editing(worlds.get(SMALL).toString(), saved));
            Outcome large =
                    ChildJvm.runWithin(HEAP, new Editing(worlds.get(LARGE).toString(), saved));
            String against = " of world " + LARGE + " in 2 GB, against world " + SMALL;
            return List.of(
                    new Growth("Load" + against, large.loadMillis, small.loadMillis, "ms", MOST_GROWTH),
                    new Growth("Heap" + against, large.mebibytes, small.mebibytes, "MiB", MOST_GROWTH),
                    peakOf(
                            "paint",
                            scratch.tilewright(
                                    "paint",
                                    worlds.get(LARGE),
                                    "--layer=terrain",
                                    "--rect=5,5,9,9",
                                    "--tile=1",
                                    "-o",
                                    saved)),
                    peakOf(
                            "render --size 2048",
                            scratch.tilewright("render", worlds.get(LARGE), "world.png", "--size=2048")));
        }
    }

    private static Limit peakOf(String name, ProcessBuilder command) throws IOException, InterruptedException {
        command.environment().put("JAVA_TOOL_OPTIONS", HEAP);
        Program program = new Program(command);
        long seconds = Math.round(program.nanos() / 1e9);
        return new Limit(
                "Peak memory of " + name + " on it, in " + seconds + " s",
                program.peakMegabytes(),
                MOST_MEGABYTES,
                "MB");
    }

    private record Outcome(double loadMillis, double mebibytes) implements Serializable {}

    /** Opens, paints, fills the fullest layer, undoes that, saves, and reads the file back. */
    private record Editing(String world, String saved) implements Measurement<Outcome> {
        @Override
        public Outcome take() throws Exception {
            OurServices services = new OurServices();
            long before = LiveHeap.bytes();
            Trial loading = () -> {
                LiveHeap.bytes();
                long start = System.nanoTime();
                services.documents()
                        .borrow(Path.of(world), Owner.thisThread(), Settings.DEFAULT.withBackground(false))
                        .close();
                return System.nanoTime() - start;
            };
            double millis = loading.repeat(1, 3).medianMillis();
            Edited edited = edit(services);
            try (MapDocument again = services.open(Path.of(saved))) {
                if (!LayerChecksums.of(again).equals(edited.checksums)) {
                    throw new BenchmarkException("The saved world has other tiles than it should.");
                }
            }
            return new Outcome(millis, (edited.heapBytes - before) / (double) (1 << 20));
        }

        private Edited edit(OurServices services) throws Exception {
            try (MapDocument document = services.open(Path.of(world))) {
                Accelerator accelerator = document.accelerator();
                TileRect all = document.map().grid().area();
                accelerator.preload(all).join();
                long held = LiveHeap.bytes();
                int terrain = document.map().tileLayers().get(0).id();
                accelerator
                        .begin("Paint")
                        .fill(terrain, new TileRect(5, 5, 9, 9), document.cellOf(1))
                        .commit();
                TileMap painted = document.map();
                accelerator.begin("Fill").fill(terrain, all, document.cellOf(2)).commit();
                boolean filled =
                        document.map().tileLayer(terrain).cells().get(all.width() - 1, 7) == document.cellOf(2);
                accelerator.history().undo();
                if (!filled || !document.map().equals(painted)) {
                    throw new BenchmarkException("The fill or its undo went wrong.");
                }
                document.saveAs(Path.of(saved)).await();
                return new Edited(held, LayerChecksums.of(document));
            }
        }
    }

    private record Edited(long heapBytes, List<Long> checksums) {}
}
