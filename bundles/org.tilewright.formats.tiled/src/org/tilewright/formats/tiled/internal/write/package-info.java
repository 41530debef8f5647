/** Turns the model into drafts, with attributes and children in the order in which Tiled writes them. */
@NullMarked
package org.tilewright.formats.tiled.internal.write;

import org.jspecify.annotations.NullMarked;
