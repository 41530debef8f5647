package org.tilewright.benchmarks.measuring;

/** Our cost for work that has no baseline, and the most that it may be. */
public record Limit(String work, double ours, double most, String unit) implements Result {
    @Override
    public boolean isMet() {
        return ours <= most;
    }
}
