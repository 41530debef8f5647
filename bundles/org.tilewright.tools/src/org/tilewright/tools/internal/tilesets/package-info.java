@NullMarked
package org.tilewright.tools.internal.tilesets;

import org.jspecify.annotations.NullMarked;
