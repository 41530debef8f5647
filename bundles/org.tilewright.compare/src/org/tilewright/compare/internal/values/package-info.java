/** Takes the model's values apart, so that one piece of code compares, merges and stores them all. */
@NullMarked
package org.tilewright.compare.internal.values;

import org.jspecify.annotations.NullMarked;
