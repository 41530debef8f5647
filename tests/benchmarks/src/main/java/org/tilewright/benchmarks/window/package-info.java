/** The real editor, driven by xdotool and watched by Flight Recorder. */
@NullMarked
package org.tilewright.benchmarks.window;

import org.jspecify.annotations.NullMarked;
