/** Reading XML with exact places, and editing its text. */
@NullMarked
package org.tilewright.formats.tiled.internal.xml;

import org.jspecify.annotations.NullMarked;
