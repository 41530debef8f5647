package org.tilewright.benchmarks.files;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.benchmarks.wiring.LibGdx;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;

/** Opening world 4096, against libGDX's {@code TmxMapLoader} and against only unpacking its layers. */
public final class LoadTarget implements Target {
    private static final int WORLD_SIZE = 4096;
    private static final int TIMES_FASTER = 8;
    private static final double TIMES_THE_FLOOR = 1.5;

    @Override
    public int number() {
        return 3;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        String world = worlds.get(WORLD_SIZE).toString();
        Loaded<Race> ours = ChildJvm.run(new OurLoading(world));
        Loaded<Timings> theirs = ChildJvm.run(new GdxLoading(world));
        if (!ours.layerChecksums().equals(theirs.layerChecksums())) {
            throw new BenchmarkException("We and libGDX loaded different tiles.");
        }
        return List.of(
                new Race(ours.times().ours(), theirs.times())
                        .medians("Load world " + WORLD_SIZE + ", against libGDX", TIMES_FASTER),
                ours.times().growth("Load world " + WORLD_SIZE + ", against base64 and inflate", TIMES_THE_FLOOR));
    }

    private record Loaded<T extends Serializable>(T times, List<Long> layerChecksums) implements Serializable {}

    private record OurLoading(String world) implements Measurement<Loaded<Race>> {
        @Override
        public Loaded<Race> take() throws Exception {
            OurServices services = new OurServices();
            Payloads payloads = Payloads.of(Path.of(world), WORLD_SIZE);
            byte[] room = new byte[payloads.bytesEach()];
            Trial opening = () -> {
                LiveHeap.bytes();
                long start = System.nanoTime();
                MapDocument document = services.open(Path.of(world));
                long nanos = System.nanoTime() - start;
                // Indexes are built in the background, and must not slow the next turn.
                document.accelerator().preload(document.map().grid().area()).join();
                document.close();
                return nanos;
            };
            Trial unpacking = () -> {
                long start = System.nanoTime();
                for (int layer = 0; layer < payloads.base64().size(); layer++) {
                    payloads.unpack(layer, room);
                }
                return System.nanoTime() - start;
            };
            Race race = Race.inTurns(1, 7, opening, unpacking);
            try (MapDocument document = services.open(Path.of(world))) {
                return new Loaded<>(race, LayerChecksums.of(document));
            }
        }
    }

    private record GdxLoading(String world) implements Measurement<Loaded<Timings>> {
        @Override
        public Loaded<Timings> take() throws Exception {
            return LibGdx.inWindow(() -> {
                List<Long> checksums = LayerChecksums.of(LibGdx.load(world));
                Trial loading = () -> {
                    LiveHeap.bytes();
                    long start = System.nanoTime();
                    LibGdx.load(world);
                    return System.nanoTime() - start;
                };
                return new Loaded<>(loading.repeat(0, 3), checksums);
            });
        }
    }
}
