/** Editing tools, and the state that they work on. Nothing here knows of widgets. */
@NullMarked
package org.tilewright.tools;

import org.jspecify.annotations.NullMarked;
