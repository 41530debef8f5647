package org.tilewright.benchmarks.teams;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.formats.Problem;
import org.tilewright.model.Asset;
import org.tilewright.model.TileRect;

/** A stroke on world 4096 with its journal, against the same stroke without one. */
public final class JournalTarget implements Target {
    private static final int SIZE = 4096;
    private static final double MOST_GROWTH = 1.1;

    /** Enough for a stroke to last through several writes of the journal. */
    private static final int DABS = 150_000;

    @Override
    public int number() {
        return 24;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        return List.of(ChildJvm.run(new Stroking(worlds.get(SIZE).toString()))
                .growth("A stroke on world " + SIZE + " with a journal, against none", MOST_GROWTH));
    }

    private record Stroking(String world) implements Measurement<Race> {
        @Override
        public Race take() throws Exception {
            Path folder = Path.of(world).resolveSibling("journals");
            OurServices kept = new OurServices();
            Consumer<Problem> failures = problem -> System.err.println("benchmark: " + problem);
            Journals journals = new Journals(kept.documents(), folder, failures);
            try (MapDocument journaled = kept.open(Path.of(world));
                    MapDocument plain = new OurServices().open(Path.of(world))) {
                Race race = Race.inTurns(
                        3,
                        15,
                        () -> {
                            long nanos = stroke(journaled);
                            // What is left to write must not slow the baseline down.
                            journals.flush();
                            return nanos;
                        },
                        () -> stroke(plain));
                journals.abandon();
                List<LostWork> lost = new Journals(new OurServices().documents(), folder, failures).lostWork();
                Optional<Asset> recovered = lost.isEmpty()
                        ? Optional.empty()
                        : lost.get(lost.size() - 1).mergedWith(plain.asFile().saved());
                for (LostWork work : lost) {
                    work.discard();
                }
                if (!recovered.equals(Optional.of(plain.map()))) {
                    throw new BenchmarkException("The journal does not give the strokes back.");
                }
                return race;
            }
        }

        /** A brush of three cells goes round a screen's worth of the map, with a commit for each dab and another tile each time. */
        private static long stroke(MapDocument document) {
            Accelerator accelerator = document.accelerator();
            int layer = document.map().tileLayers().get(0).id();
            int first = accelerator.history().position();
            long start = System.nanoTime();
            accelerator.history().beginGroup("Stroke");
            for (int dab = 0; dab < DABS; dab++) {
                TileRect brush = new TileRect(
                        100 + (int) (60 * Math.cos(dab / 50.0)), 100 + (int) (33 * Math.sin(dab / 37.0)), 3, 3);
                accelerator
                        .begin("Stroke")
                        .fill(layer, brush, document.cellOf(1 + (first + dab) % Worlds.TILE_COUNT))
                        .commit();
            }
            accelerator.history().endGroup();
            return System.nanoTime() - start;
        }
    }
}
