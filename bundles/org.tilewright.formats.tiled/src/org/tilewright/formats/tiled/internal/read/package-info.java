/** Turns elements of either syntax into the model. */
@NullMarked
package org.tilewright.formats.tiled.internal.read;

import org.jspecify.annotations.NullMarked;
