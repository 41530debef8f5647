/** Target 4: the heap that a loaded map holds. */
@NullMarked
package org.tilewright.benchmarks.heap;

import org.jspecify.annotations.NullMarked;
