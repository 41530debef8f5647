/** Command handlers, and the menus and bars that follow services. */
@NullMarked
package org.tilewright.editor.internal.commands;

import org.jspecify.annotations.NullMarked;
