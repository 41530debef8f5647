package org.tilewright.benchmarks.measuring;

/** Says why there is no figure to report. */
public final class BenchmarkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BenchmarkException(String message) {
        super(message);
    }
}
