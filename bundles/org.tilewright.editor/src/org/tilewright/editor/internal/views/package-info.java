/** The Layers and Tilesets views. */
@NullMarked
package org.tilewright.editor.internal.views;

import org.jspecify.annotations.NullMarked;
