/** Finds and replaces tiles and objects, in many files at once. */
@NullMarked
package org.tilewright.project.internal.search;

import org.jspecify.annotations.NullMarked;
