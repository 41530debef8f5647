/** An extension with one of each: a tool, an overlay, a render pass, a map format, a command and a view. */
@NullMarked
package org.tilewright.examples.extension;

import org.jspecify.annotations.NullMarked;
