/** Tests of the built product, from outside. */
@NullMarked
package org.tilewright.product;

import org.jspecify.annotations.NullMarked;
