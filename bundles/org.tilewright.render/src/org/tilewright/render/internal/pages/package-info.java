/** The renderer that draws a map as cached squares of its finished picture. */
@NullMarked
package org.tilewright.render.internal.pages;

import org.jspecify.annotations.NullMarked;
