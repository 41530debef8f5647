/** The standalone editor: its window, its layout and what it opens at the start. */
@NullMarked
package org.tilewright.app;

import org.jspecify.annotations.NullMarked;
