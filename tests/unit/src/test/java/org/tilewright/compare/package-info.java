/** Tests of diff and merge. */
@NullMarked
package org.tilewright.compare;

import org.jspecify.annotations.NullMarked;
