/** Differences between versions of an asset, and merges of them. */
@NullMarked
package org.tilewright.compare.internal;

import org.jspecify.annotations.NullMarked;
