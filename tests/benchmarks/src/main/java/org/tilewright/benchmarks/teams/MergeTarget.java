package org.tilewright.benchmarks.teams;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.accelerator.Transaction;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Result;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Trial;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.versions.FileMerge;
import org.tilewright.formats.ProblemException;

/** Merging two edited copies of world 4096, against loading the three files and saving the same result. */
public final class MergeTarget implements Target {
    private static final int SIZE = 4096;
    private static final int EDITS = 5000;
    private static final double MOST_GROWTH = 1.5;

    @Override
    public int number() {
        return 23;
    }

    @Override
    public List<Result> measure(Worlds worlds) throws IOException, InterruptedException {
        return List.of(ChildJvm.run(new Merging(worlds.get(SIZE).toString()))
                .growth("Merging world " + SIZE + ", against three loads and a save", MOST_GROWTH));
    }

    private record Merging(String world) implements Measurement<Race> {
        @Override
        public Race take() throws Exception {
            Path base = Path.of(world);
            List<Path> made = Stream.of("ours", "theirs", "merged", "plain")
                    .map(name -> base.resolveSibling(name + ".tmx"))
                    .toList();
            Documents documents = new OurServices().documents();
            try {
                for (int side = 0; side < 2; side++) {
                    try (MapDocument document = open(documents, base)) {
                        scatter(document, side).saveAs(made.get(side)).await();
                    }
                }
                Trial merging = () -> {
                    long start = System.nanoTime();
                    new FileMerge(base, made.get(0), made.get(1), Optional.empty(), Optional.of(made.get(2)))
                            .run(documents, problem -> {});
                    return System.nanoTime() - start;
                };
                Race race = Race.inTurns(1, 5, merging, () -> loadAndSave(documents, base, made));
                if (Files.mismatch(made.get(2), made.get(3)) >= 0) {
                    throw new BenchmarkException("The merged file is not the one with both sides' edits.");
                }
                return race;
            } finally {
                for (Path file : made) {
                    Files.deleteIfExists(file);
                }
            }
        }

        /** Making their edits in our map is not counted. */
        private static long loadAndSave(Documents documents, Path base, List<Path> made) throws Exception {
            long start = System.nanoTime();
            open(documents, base).close();
            open(documents, made.get(1)).close();
            try (MapDocument ours = open(documents, made.get(0))) {
                long loading = System.nanoTime() - start;
                scatter(ours, 1);
                long saving = System.nanoTime();
                ours.saveAs(made.get(3)).await();
                return loading + System.nanoTime() - saving;
            }
        }

        private static MapDocument open(Documents documents, Path file) throws ProblemException {
            return documents.borrow(file, Owner.thisThread(), Settings.DEFAULT.withBackground(false));
        }

        /** In the two fullest layers. One side has the even columns, and the other the odd ones. */
        private static MapDocument scatter(MapDocument document, int side) {
            Random random = new Random(side);
            Transaction edit = document.accelerator().begin("Scatter");
            for (int i = 0; i < EDITS; i++) {
                edit.set(
                        document.map().tileLayers().get(i % 2).id(),
                        2 * random.nextInt(SIZE / 2) + side,
                        random.nextInt(SIZE),
                        document.cellOf(1 + random.nextInt(Worlds.TILE_COUNT)));
            }
            edit.commit();
            return document;
        }
    }
}
