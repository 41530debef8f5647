/** How an editor's file is kept: plainly on disk, or by the workspace of an IDE. */
@NullMarked
package org.tilewright.editor.internal.files;

import org.jspecify.annotations.NullMarked;
