/** The OpenGL canvas and its input. */
@NullMarked
package org.tilewright.editor.internal.canvas;

import org.jspecify.annotations.NullMarked;
