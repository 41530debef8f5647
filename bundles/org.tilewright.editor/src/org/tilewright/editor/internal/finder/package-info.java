@NullMarked
package org.tilewright.editor.internal.finder;

import org.jspecify.annotations.NullMarked;
