/** Tiled's AutoMapping. */
@NullMarked
package org.tilewright.rules.internal.automap;

import org.jspecify.annotations.NullMarked;
