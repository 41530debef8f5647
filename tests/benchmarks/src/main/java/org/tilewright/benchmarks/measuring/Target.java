package org.tilewright.benchmarks.measuring;

import java.util.List;
import org.tilewright.benchmarks.worlds.Worlds;

/** One performance target. To add one, implement this and list it in {@code Benchmarks}. */
public interface Target {
    int number();

    /** Measures us and the baseline. Throws a {@link BenchmarkException} if the two did not do the same work. */
    List<? extends Result> measure(Worlds worlds) throws Exception;

    /** False for one that takes so long that it has to be named. */
    default boolean runsUnasked() {
        return true;
    }
}
