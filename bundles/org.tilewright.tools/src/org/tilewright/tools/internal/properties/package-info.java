/** The rows of the Properties view: what they show, what may be typed into them, and the edits that follow. */
@NullMarked
package org.tilewright.tools.internal.properties;

import org.jspecify.annotations.NullMarked;
