@NullMarked
package org.tilewright.documents.internal;

import org.jspecify.annotations.NullMarked;
