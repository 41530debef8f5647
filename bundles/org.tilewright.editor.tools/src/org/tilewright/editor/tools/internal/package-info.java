/** The commands and controls for tools, stamps and the selection. */
@NullMarked
package org.tilewright.editor.tools.internal;

import org.jspecify.annotations.NullMarked;
