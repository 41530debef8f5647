/** Target 6: many edits, up to the finished frame. */
@NullMarked
package org.tilewright.benchmarks.redrawing;

import org.jspecify.annotations.NullMarked;
