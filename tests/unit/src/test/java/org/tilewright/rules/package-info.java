/** Tests of AutoMapping and live rules. */
@NullMarked
package org.tilewright.rules;

import org.jspecify.annotations.NullMarked;
