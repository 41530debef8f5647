package org.tilewright.benchmarks.measuring;

/** One row of the report. */
public sealed interface Result permits Comparison, Growth, Limit {
    String work();

    boolean isMet();
}
