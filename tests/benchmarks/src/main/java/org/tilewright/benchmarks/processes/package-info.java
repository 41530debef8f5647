/** Whole programs, from their start to their end. */
@NullMarked
package org.tilewright.benchmarks.processes;

import org.jspecify.annotations.NullMarked;
