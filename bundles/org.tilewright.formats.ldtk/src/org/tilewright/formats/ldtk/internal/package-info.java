/** Turns the JSON of an LDtk project into model values and images. One import runs on one thread. */
@NullMarked
package org.tilewright.formats.ldtk.internal;

import org.jspecify.annotations.NullMarked;
