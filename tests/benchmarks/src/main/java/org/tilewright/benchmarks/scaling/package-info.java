/** How time and memory grow with the job. */
@NullMarked
package org.tilewright.benchmarks.scaling;

import org.jspecify.annotations.NullMarked;
