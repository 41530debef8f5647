package org.tilewright.benchmarks.crowds;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;

/** Drawing and picking among very many objects, against a hundredth as many at the same density. */
public final class ObjectsTarget implements Target {
    private static final double MOST_RATIO = 2;

    @Override
    public int number() {
        return 20;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        Races races = ChildJvm.run(new Crowding(worlds.get(Crowd.SMALL_SIDE).toString()));
        return List.of(
                races.panning.growth("Frame, panning among 100,000 objects against 1,000", MOST_RATIO),
                races.first.growth("The first frame, with every page drawn", MOST_RATIO),
                races.picking.growth("A thousand picks", MOST_RATIO));
    }

    private record Races(Race panning, Race first, Race picking) implements Serializable {}

    private record Crowding(String world) implements Measurement<Races> {
        private static final int WARM_UPS = 5;
        private static final int RUNS = 11;

        @Override
        public Races take() throws Exception {
            OurServices services = new OurServices().withCrowdOverlays();
            try (OurWindow window = new OurWindow();
                    Crowd many = new Crowd(services, window, Path.of(world), 10);
                    Crowd few = new Crowd(services, window, Path.of(world), 1)) {
                return new Races(
                        Race.inTurns(WARM_UPS, RUNS, many::pan, few::pan),
                        Race.inTurns(WARM_UPS, RUNS, many::drawFirst, few::drawFirst),
                        Race.inTurns(20 * WARM_UPS, 10 * RUNS + 1, many::pick, few::pick));
            }
        }
    }
}
