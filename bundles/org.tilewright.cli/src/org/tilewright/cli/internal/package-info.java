/** The built-in commands, and the application that runs them. */
@NullMarked
package org.tilewright.cli.internal;

import org.jspecify.annotations.NullMarked;
