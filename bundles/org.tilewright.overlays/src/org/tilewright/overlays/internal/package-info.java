/** The built-in overlays. */
@NullMarked
package org.tilewright.overlays.internal;

import org.jspecify.annotations.NullMarked;
