/** Runs the bundles that a user drops into the standalone product's {@code extensions} folder. */
@NullMarked
package org.tilewright.extensions.internal;

import org.jspecify.annotations.NullMarked;
