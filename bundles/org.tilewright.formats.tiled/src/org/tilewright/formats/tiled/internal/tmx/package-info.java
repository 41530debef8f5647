/** The TMX and TSX syntax. */
@NullMarked
package org.tilewright.formats.tiled.internal.tmx;

import org.jspecify.annotations.NullMarked;
