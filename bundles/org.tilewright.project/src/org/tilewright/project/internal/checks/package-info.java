/** Runs the checks, and has those that are built in. */
@NullMarked
package org.tilewright.project.internal.checks;

import org.jspecify.annotations.NullMarked;
