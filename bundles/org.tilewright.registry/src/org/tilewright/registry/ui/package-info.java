/** The tree of nodes on a canvas: how it is laid out, clipped, batched and pointed at. */
@NullMarked
package org.tilewright.registry.ui;

import org.jspecify.annotations.NullMarked;
