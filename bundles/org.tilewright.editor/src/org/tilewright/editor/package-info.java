/** The map editor as a part of the Eclipse workbench. */
@NullMarked
package org.tilewright.editor;

import org.jspecify.annotations.NullMarked;
