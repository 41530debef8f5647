/** Many objects, and many maps, against few at the same density. */
@NullMarked
package org.tilewright.benchmarks.crowds;

import org.jspecify.annotations.NullMarked;
