/** What Tilewright's own bundles share of this one. It is no API. */
@NullMarked
package org.tilewright.render.gl.internal;

import org.jspecify.annotations.NullMarked;
