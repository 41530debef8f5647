/** The views, dialogs and commands for maps and their layers. */
@NullMarked
package org.tilewright.editor.maps.internal;

import org.jspecify.annotations.NullMarked;
