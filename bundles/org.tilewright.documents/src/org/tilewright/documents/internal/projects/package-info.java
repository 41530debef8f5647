/** A project's files and commands, and the problems of maps and tilesets. */
@NullMarked
package org.tilewright.documents.internal.projects;

import org.jspecify.annotations.NullMarked;
