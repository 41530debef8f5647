/** Target 8: flood fill. */
@NullMarked
package org.tilewright.benchmarks.flooding;

import org.jspecify.annotations.NullMarked;
