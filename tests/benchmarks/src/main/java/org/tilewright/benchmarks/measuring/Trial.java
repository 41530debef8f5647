package org.tilewright.benchmarks.measuring;

import java.util.ArrayList;
import java.util.List;

/** One run of some work, with its own untimed preparation and checks. */
public interface Trial {
    /** Does the work, and returns how long it took. */
    long nanos() throws Exception;

    default Timings repeat(int warmUps, int runs) throws Exception {
        List<Long> all = new ArrayList<>();
        for (int run = 0; run < warmUps + runs; run++) {
            all.add(nanos());
        }
        return new Timings(all.subList(warmUps, all.size()));
    }
}
