package org.tilewright.benchmarks.measuring;

/**
 * Our cost for a large job and for a small one.
 *
 * @param mostRatio how many times the small job's cost the large one's may be
 */
public record Growth(String work, double large, double small, String unit, double mostRatio) implements Result {
    public Growth {
        if (!(large > 0 && small > 0)) {
            throw new BenchmarkException(work + " cannot cost " + large + " and " + small + " " + unit);
        }
    }

    public double ratio() {
        return large / small;
    }

    @Override
    public boolean isMet() {
        return ratio() <= mostRatio;
    }
}
