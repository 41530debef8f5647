/** Merging and the journal. */
@NullMarked
package org.tilewright.benchmarks.teams;

import org.jspecify.annotations.NullMarked;
