/** Writes tile layers as the CSV files that Tiled exports. */
@NullMarked
package org.tilewright.formats.tiled.internal.csv;

import org.jspecify.annotations.NullMarked;
