package org.tilewright.model;

import java.util.concurrent.CancellationException;

/** Hears how far a long job is, on the job's thread. It cancels the job by throwing {@link CancellationException}. */
public interface Progress {
    Progress IGNORED = fraction -> {};

    /** The fraction done runs from 0 to 1. */
    void report(double fraction);

    /** The progress of a step that takes this one from one fraction to another. */
    default Progress between(double from, double to) {
        return fraction -> report(from + fraction * (to - from));
    }
}
