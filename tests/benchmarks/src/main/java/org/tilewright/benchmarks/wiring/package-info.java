/** Sets up both sides: our services as the editor joins them, and libGDX as a game would. */
@NullMarked
package org.tilewright.benchmarks.wiring;

import org.jspecify.annotations.NullMarked;
