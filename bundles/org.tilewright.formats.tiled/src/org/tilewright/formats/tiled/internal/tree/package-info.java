/** The elements of Tiled's files, in the words of TMX for both syntaxes: as they were read, and as they are to be written. */
@NullMarked
package org.tilewright.formats.tiled.internal.tree;

import org.jspecify.annotations.NullMarked;
