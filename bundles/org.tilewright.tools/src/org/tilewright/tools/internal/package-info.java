/** The built-in tools. */
@NullMarked
package org.tilewright.tools.internal;

import org.jspecify.annotations.NullMarked;
