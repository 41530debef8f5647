package org.tilewright.benchmarks.measuring;

/** One row of the report. */
public sealed interface Result permits Comparison, Growth, Limit, NotMeasured {
    String work();

    boolean isMet();
}
