/** What Tilewright's own bundles share of this one. It is no API. */
@NullMarked
package org.tilewright.registry.internal;

import org.jspecify.annotations.NullMarked;
