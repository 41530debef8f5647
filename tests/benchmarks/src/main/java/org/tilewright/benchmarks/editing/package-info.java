/** What the targets of the accelerator share: edits to make, and plain arrays to check them against. */
@NullMarked
package org.tilewright.benchmarks.editing;

import org.jspecify.annotations.NullMarked;
