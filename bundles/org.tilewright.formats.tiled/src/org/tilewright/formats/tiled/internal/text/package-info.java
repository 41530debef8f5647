/** Rewriting parts of a text file while the rest keeps its bytes. */
@NullMarked
package org.tilewright.formats.tiled.internal.text;

import org.jspecify.annotations.NullMarked;
