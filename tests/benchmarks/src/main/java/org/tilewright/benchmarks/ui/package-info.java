/** Targets 13 and 14: what a change to the retained UI costs. */
@NullMarked
package org.tilewright.benchmarks.ui;

import org.jspecify.annotations.NullMarked;
