package org.tilewright.benchmarks.ui;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Comparison;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Race;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.worlds.Worlds;

/** One dirty label among 10,000, against rebuilding them all. */
public final class LabelTarget implements Target {
    private static final int TARGET_RATIO = 100;

    @Override
    public int number() {
        return 13;
    }

    @Override
    public List<Comparison> measure(Worlds worlds) throws IOException, InterruptedException {
        List<Comparison> rows = new ArrayList<>();
        for (Fonts fonts : Fonts.values()) {
            rows.add(ChildJvm.run(new Relabelling(fonts)).medians("One label of 10,000, " + fonts, TARGET_RATIO));
        }
        return rows;
    }

    private record Relabelling(Fonts fonts) implements Measurement<Race> {
        @Override
        public Race take() throws Exception {
            try (OurWindow window = new OurWindow()) {
                LabelTable ours = new LabelTable(fonts.of(window));
                LabelTable baseline = new LabelTable(fonts.of(window));
                boolean slow = fonts == Fonts.EDITORS;
                Race race =
                        Race.inTurns(slow ? 2 : 300, slow ? 7 : 101, ours::changeOne, baseline::changeOneAndRebuildAll);
                ours.board().requireSamePicture(baseline.board());
                return race;
            }
        }
    }
}
