/** Maps, files and wiring that the tests share. */
@NullMarked
package org.tilewright.testing;

import org.jspecify.annotations.NullMarked;
