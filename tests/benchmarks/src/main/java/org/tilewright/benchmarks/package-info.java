/** The benchmark's entry point and its list of targets. */
@NullMarked
package org.tilewright.benchmarks;

import org.jspecify.annotations.NullMarked;
