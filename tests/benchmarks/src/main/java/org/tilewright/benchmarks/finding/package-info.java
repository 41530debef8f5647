/** Target 9: finding a tile. */
@NullMarked
package org.tilewright.benchmarks.finding;

import org.jspecify.annotations.NullMarked;
