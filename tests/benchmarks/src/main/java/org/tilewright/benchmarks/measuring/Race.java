package org.tilewright.benchmarks.measuring;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Our times and the baseline's for the same work. */
public record Race(Timings ours, Timings baseline) implements Serializable {
    /** Lets the two take turns, the baseline first, so that neither has warmer caches or a quieter machine. */
    public static Race inTurns(int warmUps, int runs, Trial ours, Trial baseline) throws Exception {
        List<Long> baselineNanos = new ArrayList<>();
        Trial oursAfterBaseline = () -> {
            baselineNanos.add(baseline.nanos());
            return ours.nanos();
        };
        Timings ourTimings = oursAfterBaseline.repeat(warmUps, runs);
        return new Race(ourTimings, new Timings(baselineNanos.subList(warmUps, warmUps + runs)));
    }

    public Comparison medians(String work, double targetRatio) {
        return new Comparison(work, ours.medianMillis(), baseline.medianMillis(), "ms", targetRatio);
    }

    /** For a race of a large job, as ours, against a small one. */
    public Growth growth(String work, double mostRatio) {
        return new Growth(work, ours.medianMillis(), baseline.medianMillis(), "ms", mostRatio);
    }
}
