@NullMarked
package org.tilewright.editor.tilesets.internal.wizard;

import org.jspecify.annotations.NullMarked;
