package org.tilewright.benchmarks.panning;

import java.io.Serializable;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Timings;

/**
 * What one side did.
 *
 * @param path where each timed frame looked
 */
record Panning(String glRenderer, List<Place> path, Timings frames, MapPicture lastFrame) implements Serializable {
    /** Holds our side against the baseline. */
    void requireSameWorkAs(Panning theirs, View view) {
        if (!glRenderer.equals(theirs.glRenderer())) {
            throw new BenchmarkException(
                    "We drew with " + glRenderer + ", but libGDX with " + theirs.glRenderer() + ".");
        }
        if (lastFrame.isBlank()) {
            throw new BenchmarkException("At " + view.label + " our last frame is blank.");
        }
        double difference = lastFrame.differenceFrom(theirs.lastFrame(), view.blockSide);
        if (difference > view.tolerance) {
            throw new BenchmarkException("At " + view.label + " our last frame differs from libGDX's by " + difference
                    + " of 255; at most " + view.tolerance + " is allowed.");
        }
    }
}
