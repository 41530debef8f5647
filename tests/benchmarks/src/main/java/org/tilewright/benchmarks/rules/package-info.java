/** The target for live rules. */
@NullMarked
package org.tilewright.benchmarks.rules;

import org.jspecify.annotations.NullMarked;
