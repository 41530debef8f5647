/** Records what each frame of a canvas did, while a profiler or an inspector is watching. */
@NullMarked
package org.tilewright.overlays.internal.frames;

import org.jspecify.annotations.NullMarked;
