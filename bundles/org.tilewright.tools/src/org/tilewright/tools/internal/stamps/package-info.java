@NullMarked
package org.tilewright.tools.internal.stamps;

import org.jspecify.annotations.NullMarked;
