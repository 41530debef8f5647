/** Edits of worlds, and strokes that cross from one map into another. */
@NullMarked
package org.tilewright.tools.internal.worlds;

import org.jspecify.annotations.NullMarked;
