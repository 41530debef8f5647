/** What reading and writing a file have in common, whether it is XML or JSON. */
@NullMarked
package org.tilewright.formats.tiled.internal.syntax;

import org.jspecify.annotations.NullMarked;
