package org.tilewright.benchmarks.panning;

import java.io.Serializable;
import java.util.List;
import org.tilewright.benchmarks.measuring.Timings;

/**
 * What one side did.
 *
 * @param path where each timed frame looked
 */
record Panning(String glRenderer, List<Place> path, Timings frames, MapPicture lastFrame) implements Serializable {}
