/** What all targets share: child JVMs, statistics and the report. */
@NullMarked
package org.tilewright.benchmarks.measuring;

import org.jspecify.annotations.NullMarked;
