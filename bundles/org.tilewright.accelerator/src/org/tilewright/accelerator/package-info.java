/** The one way a map changes: queued edits and transactions, committed by chunk, with undo and redo. */
@NullMarked
package org.tilewright.accelerator;

import org.jspecify.annotations.NullMarked;
