/** Painting with Wang sets, and labelling them. */
@NullMarked
package org.tilewright.rules.internal.terrain;

import org.jspecify.annotations.NullMarked;
