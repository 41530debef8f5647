/** The Terrains view, the editor of live rules, and the commands that run rules. */
@NullMarked
package org.tilewright.editor.rules.internal;

import org.jspecify.annotations.NullMarked;
