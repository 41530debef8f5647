@NullMarked
package org.tilewright.tools.internal.objects;

import org.jspecify.annotations.NullMarked;
