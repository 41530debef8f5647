/** What terrains, AutoMapping and live rules share, and the service that runs the last two. */
@NullMarked
package org.tilewright.rules.internal;

import org.jspecify.annotations.NullMarked;
