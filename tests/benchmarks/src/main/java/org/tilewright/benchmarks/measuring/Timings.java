package org.tilewright.benchmarks.measuring;

import java.io.Serializable;
import java.util.List;

/** How long each of several runs of some work took. */
public record Timings(List<Long> nanos) implements Serializable {
    public Timings {
        nanos = nanos.stream().sorted().toList();
    }

    public double medianMillis() {
        return percentileMillis(50);
    }

    /** The shortest time that at least {@code percent} of the runs, from 1 to 100, did not exceed. */
    public double percentileMillis(int percent) {
        int rank = (int) Math.ceil(nanos.size() * percent / 100.0);
        return nanos.get(rank - 1) / 1e6;
    }
}
