/** JSON as a tree that knows where each value is in its file. */
@NullMarked
package org.tilewright.formats.internal.json;

import org.jspecify.annotations.NullMarked;
