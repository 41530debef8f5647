/** Schedules the rebuilding of a retained user interface, and defines the quads that it ends as. */
@NullMarked
package org.tilewright.registry;

import org.jspecify.annotations.NullMarked;
