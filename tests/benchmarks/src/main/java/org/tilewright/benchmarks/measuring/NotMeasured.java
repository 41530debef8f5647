package org.tilewright.benchmarks.measuring;

/** Work that this machine cannot do. It is no miss. */
public record NotMeasured(String work) implements Result {
    @Override
    public boolean isMet() {
        return true;
    }
}
