package org.tilewright.benchmarks.worlds;

/**
 * One scale of noise.
 *
 * @param period cells between its random knots
 * @param weight its share of the noise, out of 16
 */
record Octave(int period, int weight) {}
