/** The renderer that draws each tile as an instance of one quad, on OpenGL 3.3. */
@NullMarked
package org.tilewright.render.gl.internal.instancing;

import org.jspecify.annotations.NullMarked;
