package org.tilewright.benchmarks.ui;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;

/** Scrolling a very long list, against a short one. */
public final class ListTarget implements Target {
    private static final double MOST_RATIO = 1.5;
    private static final int WARM_UPS = 3000;
    private static final int RUNS = 1001;

    @Override
    public int number() {
        return 14;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Growth> rows = new ArrayList<>();
        for (Fonts fonts : Fonts.values()) {
            Race race = ChildJvm.run(new Scrolling(fonts));
            rows.add(race.growth("Scrolling 100,000 rows against 100, " + fonts, MOST_RATIO));
        }
        return rows;
    }

    private record Scrolling(Fonts fonts) implements Measurement<Race> {
        @Override
        public Race take() throws Exception {
            try (OurWindow window = new OurWindow()) {
                NumberList longList = new NumberList(fonts.of(window), 100_000);
                NumberList shortList = new NumberList(fonts.of(window), 100);
                Race race = Race.inTurns(WARM_UPS, RUNS, longList::scroll, shortList::scroll);
                longList.requireRightRows();
                shortList.requireRightRows();
                return race;
            }
        }
    }
}
