/** The queue and the chunk patches behind the accelerator. */
@NullMarked
package org.tilewright.accelerator.internal;

import org.jspecify.annotations.NullMarked;
