/** Generates the large, realistic maps that the benchmarks work on. */
@NullMarked
package org.tilewright.benchmarks.worlds;

import org.jspecify.annotations.NullMarked;
