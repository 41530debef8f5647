@NullMarked
package org.tilewright.editor.tilesets.internal.editing;

import org.jspecify.annotations.NullMarked;
