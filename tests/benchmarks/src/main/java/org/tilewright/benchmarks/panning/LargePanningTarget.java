package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** The frames of {@link PanningTarget} on worlds 4096 and 16384, against those on world 1024. */
public final class LargePanningTarget implements Target {
    private static final int BASELINE_SIZE = 1024;
    private static final List<Integer> SIZES = List.of(4096, 16384);
    private static final double MOST_GROWTH = 1.5;
    private static final int ROUNDS = 3;

    @Override
    public int number() {
        return 2;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Growth> rows = new ArrayList<>();
        for (int size : SIZES) {
            EnumMap<View, Race> races = ChildJvm.run(new InTurns(
                    worlds.get(size).toString(), worlds.get(BASELINE_SIZE).toString()));
            races.forEach((view, race) -> rows.add(race.growth(
                    "Pan world " + size + ", " + view.label + ", against world " + BASELINE_SIZE, MOST_GROWTH)));
        }
        return rows;
    }

    /**
     * The worlds take turns by the route. A software frame takes up to three times as long while a virtual machine's cores
     * share no cache, and that changes every few seconds.
     */
    private record InTurns(String largeWorld, String smallWorld) implements Measurement<EnumMap<View, Race>> {
        @Override
        public EnumMap<View, Race> take() throws ProblemException, InterruptedException {
            OurServices services = new OurServices();
            EnumMap<View, Race> races = new EnumMap<>(View.class);
            try (OurWindow window = new OurWindow();
                    MapDocument large = indexed(services, largeWorld);
                    MapDocument small = indexed(services, smallWorld)) {
                for (View view : View.values()) {
                    races.put(
                            view,
                            race(
                                    new PanningFrames(services, large, window, view),
                                    new PanningFrames(services, small, window, view),
                                    view));
                }
            }
            return races;
        }

        /** Indexing in the background would slow the other world's turns too. */
        private static MapDocument indexed(OurServices services, String world) throws ProblemException {
            MapDocument document = services.open(Path.of(world));
            document.accelerator().preload(document.map().grid().area()).join();
            return document;
        }

        private static Race race(PanningFrames large, PanningFrames small, View view) throws InterruptedException {
            small.warmUp();
            large.warmUp();
            for (int round = 0; round < ROUNDS; round++) {
                for (Route route : Route.timed(view)) {
                    for (PanningFrames frames : List.of(small, large)) {
                        frames.time(route);
                        if (frames.lastFrame().isBlank()) {
                            throw new BenchmarkException("At " + view.label + " the last frame of a route is blank.");
                        }
                    }
                }
            }
            return new Race(large.timings(), small.timings());
        }
    }
}
