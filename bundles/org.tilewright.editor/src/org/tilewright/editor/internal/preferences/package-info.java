@NullMarked
package org.tilewright.editor.internal.preferences;

import org.jspecify.annotations.NullMarked;
