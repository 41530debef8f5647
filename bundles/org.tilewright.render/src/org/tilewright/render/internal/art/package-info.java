/** The tile cache: images, mip levels and atlases, prepared once and shared by all maps. */
@NullMarked
package org.tilewright.render.internal.art;

import org.jspecify.annotations.NullMarked;
