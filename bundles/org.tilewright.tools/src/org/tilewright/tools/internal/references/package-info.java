/** Mends references to files. */
@NullMarked
package org.tilewright.tools.internal.references;

import org.jspecify.annotations.NullMarked;
