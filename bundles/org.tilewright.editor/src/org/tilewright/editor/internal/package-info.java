/** The editor part: loading, saving and reporting. */
@NullMarked
package org.tilewright.editor.internal;

import org.jspecify.annotations.NullMarked;
