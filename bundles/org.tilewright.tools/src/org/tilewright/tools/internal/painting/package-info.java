@NullMarked
package org.tilewright.tools.internal.painting;

import org.jspecify.annotations.NullMarked;
