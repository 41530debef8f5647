/** The commands and dialogs for worlds. */
@NullMarked
package org.tilewright.editor.worlds.internal;

import org.jspecify.annotations.NullMarked;
