/** Tiled's file formats. */
@NullMarked
package org.tilewright.formats.tiled;

import org.jspecify.annotations.NullMarked;
