package org.tilewright.benchmarks.panning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.measuring.Timings;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.formats.ProblemException;

/** The frames of {@link PanningTarget} on worlds 4096 and 16384, against those on world 1024. */
public final class LargePanningTarget implements Target {
    private static final int BASELINE_SIZE = 1024;
    private static final List<Integer> SIZES = List.of(4096, 16384);
    private static final double MOST_GROWTH = 1.5;
    private static final int PAIRS = 7;

    @Override
    public int number() {
        return 2;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Growth> rows = new ArrayList<>();
        for (View view : View.values()) {
            for (int size : SIZES) {
                Race race = ChildJvm.run(new InPairs(
                        worlds.get(size).toString(), worlds.get(BASELINE_SIZE).toString(), view));
                rows.add(race.growth(
                        "Pan world " + size + ", " + view.label + ", against world " + BASELINE_SIZE, MOST_GROWTH));
            }
        }
        return rows;
    }

    /**
     * Times each route on one world and at once on the other, and gives the pair of the median ratio. A software frame takes up
     * to three times as long while a virtual machine's cores share no cache, and that changes every few seconds.
     */
    private record InPairs(String largeWorld, String smallWorld, View view) implements Measurement<Race> {
        @Override
        public Race take() throws ProblemException, InterruptedException {
            OurServices services = new OurServices();
            List<Race> pairs = new ArrayList<>();
            try (OurWindow window = new OurWindow()) {
                // The first of all runs while Java compiles.
                framesOf(smallWorld, Route.warmUp(view), services, window);
                List<Route> routes = Route.timed(view);
                for (int pair = 0; pair < PAIRS; pair++) {
                    Route route = routes.get(pair % routes.size());
                    pairs.add(new Race(
                            framesOf(largeWorld, route, services, window),
                            framesOf(smallWorld, route, services, window)));
                }
            }
            pairs.sort(Comparator.comparingDouble(
                    pair -> pair.ours().medianMillis() / pair.baseline().medianMillis()));
            return pairs.get(pairs.size() / 2);
        }

        private Timings framesOf(String world, Route route, OurServices services, OurWindow window)
                throws ProblemException, InterruptedException {
            Panning panning = new OurPanning(world, view).along(List.of(route), services, window);
            if (panning.lastFrame().isBlank()) {
                throw new BenchmarkException("At " + view.label + " the last frame of " + world + " is blank.");
            }
            return panning.frames();
        }
    }
}
