/** Ready-made nodes, and the look that they share. */
@NullMarked
package org.tilewright.registry.widgets;

import org.jspecify.annotations.NullMarked;
