/** Draws quads with OpenGL 2.1, through LWJGL. */
@NullMarked
package org.tilewright.render.gl;

import org.jspecify.annotations.NullMarked;
