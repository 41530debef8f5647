/** The Objects view, templates, and the collision shapes of tiles. */
@NullMarked
package org.tilewright.editor.objects.internal;

import org.jspecify.annotations.NullMarked;
