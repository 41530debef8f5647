/** Merges and compares versions of files, and gets them from git. */
@NullMarked
package org.tilewright.documents.internal.versions;

import org.jspecify.annotations.NullMarked;
