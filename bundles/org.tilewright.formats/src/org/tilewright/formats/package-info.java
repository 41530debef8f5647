/** What a file format is, how problems with files are reported, and how files are written safely. */
@NullMarked
package org.tilewright.formats;

import org.jspecify.annotations.NullMarked;
