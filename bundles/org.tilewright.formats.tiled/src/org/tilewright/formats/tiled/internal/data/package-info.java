/** Tile numbers and the encodings of layer data. */
@NullMarked
package org.tilewright.formats.tiled.internal.data;

import org.jspecify.annotations.NullMarked;
