/** The views, dialogs, editor and commands for tilesets. */
@NullMarked
package org.tilewright.editor.tilesets.internal;

import org.jspecify.annotations.NullMarked;
