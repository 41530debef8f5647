/** A plain Java program that generates a map from several threads, with no OSGi. */
@NullMarked
package org.tilewright.examples.terrain;

import org.jspecify.annotations.NullMarked;
