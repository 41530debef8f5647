/** The whole picture on a map's canvas: the map, and the overlays on top of it. */
@NullMarked
package org.tilewright.overlays;

import org.jspecify.annotations.NullMarked;
