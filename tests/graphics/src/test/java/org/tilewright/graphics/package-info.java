/** Tests on real canvases. */
@NullMarked
package org.tilewright.graphics;

import org.jspecify.annotations.NullMarked;
