@NullMarked
package org.tilewright.tools.internal.maps;

import org.jspecify.annotations.NullMarked;
