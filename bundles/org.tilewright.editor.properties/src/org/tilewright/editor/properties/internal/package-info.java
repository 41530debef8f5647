/** The Properties view, and the editor of classes and enums. */
@NullMarked
package org.tilewright.editor.properties.internal;

import org.jspecify.annotations.NullMarked;
