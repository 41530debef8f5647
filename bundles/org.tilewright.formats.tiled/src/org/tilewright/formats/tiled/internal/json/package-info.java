/** Tiled's JSON: its translation to and from the words of TMX, and the editing of its text. */
@NullMarked
package org.tilewright.formats.tiled.internal.json;

import org.jspecify.annotations.NullMarked;
