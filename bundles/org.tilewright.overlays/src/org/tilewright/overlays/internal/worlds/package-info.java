/** The maps of a world on a canvas: loading, drawing and arranging them. */
@NullMarked
package org.tilewright.overlays.internal.worlds;

import org.jspecify.annotations.NullMarked;
