/** Tests of checks, find and replace. */
@NullMarked
package org.tilewright.project;

import org.jspecify.annotations.NullMarked;
