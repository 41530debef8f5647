/** Target 7: scattered edits as one undo step. */
@NullMarked
package org.tilewright.benchmarks.scattering;

import org.jspecify.annotations.NullMarked;
