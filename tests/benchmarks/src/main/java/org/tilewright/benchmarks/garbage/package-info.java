/** Target 11: garbage. */
@NullMarked
package org.tilewright.benchmarks.garbage;

import org.jspecify.annotations.NullMarked;
