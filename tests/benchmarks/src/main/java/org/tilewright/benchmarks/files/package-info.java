/** Targets 3 and 5: loading and saving a large map. */
@NullMarked
package org.tilewright.benchmarks.files;

import org.jspecify.annotations.NullMarked;
