/** The Project and Problems views, and the commands of a project. */
@NullMarked
package org.tilewright.editor.projects.internal;

import org.jspecify.annotations.NullMarked;
