/** Imports LDtk projects. */
@NullMarked
package org.tilewright.formats.ldtk;

import org.jspecify.annotations.NullMarked;
