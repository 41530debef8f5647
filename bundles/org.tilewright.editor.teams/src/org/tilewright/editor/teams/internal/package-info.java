/** The Conflicts view, and recovery after a crash. */
@NullMarked
package org.tilewright.editor.teams.internal;

import org.jspecify.annotations.NullMarked;
