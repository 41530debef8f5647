/** What the renderers send to the device, and what that costs. */
@NullMarked
package org.tilewright.benchmarks.drawing;

import org.jspecify.annotations.NullMarked;
