/** Immutable maps, layers and tilesets. Every value here may be shared between threads. */
@NullMarked
package org.tilewright.model;

import org.jspecify.annotations.NullMarked;
