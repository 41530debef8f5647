/** The command line. */
@NullMarked
package org.tilewright.cli;

import org.jspecify.annotations.NullMarked;
