package org.tilewright.benchmarks.measuring;

/**
 * Our cost and the baseline's for the same work.
 *
 * @param targetRatio how many times our cost the baseline's must be, at least
 */
public record Comparison(String work, double ours, double baseline, String unit, double targetRatio) implements Result {
    public Comparison {
        if (!(ours > 0 && baseline > 0)) {
            throw new BenchmarkException(work + " cannot cost " + ours + " and " + baseline + " " + unit);
        }
    }

    public double ratio() {
        return baseline / ours;
    }

    @Override
    public boolean isMet() {
        return ratio() >= targetRatio;
    }
}
