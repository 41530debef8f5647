/** Keeps unsaved work on disk, and gives it back after a crash. */
@NullMarked
package org.tilewright.documents.internal.journals;

import org.jspecify.annotations.NullMarked;
