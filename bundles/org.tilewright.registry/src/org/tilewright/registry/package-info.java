/** A retained user interface for a canvas: setters mark things dirty, and one update per frame rebuilds what is marked. */
@NullMarked
package org.tilewright.registry;

import org.jspecify.annotations.NullMarked;
