/** Live rules: their file, their engine and their edits. */
@NullMarked
package org.tilewright.rules.internal.live;

import org.jspecify.annotations.NullMarked;
