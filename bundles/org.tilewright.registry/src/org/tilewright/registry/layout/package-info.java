/** The arithmetic of layout, in points: sizes, anchors, rows, columns and grids. */
@NullMarked
package org.tilewright.registry.layout;

import org.jspecify.annotations.NullMarked;
