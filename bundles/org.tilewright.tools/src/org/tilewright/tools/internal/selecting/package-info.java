@NullMarked
package org.tilewright.tools.internal.selecting;

import org.jspecify.annotations.NullMarked;
