/** Targets 1, 2, 18 and 19: the time of a frame while panning, and after a jump. */
@NullMarked
package org.tilewright.benchmarks.panning;

import org.jspecify.annotations.NullMarked;
