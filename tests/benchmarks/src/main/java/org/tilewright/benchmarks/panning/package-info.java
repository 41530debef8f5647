/** Target 1: the time of a frame while panning. */
@NullMarked
package org.tilewright.benchmarks.panning;

import org.jspecify.annotations.NullMarked;
