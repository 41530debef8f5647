/** Fits the map editor to an Eclipse IDE: its workspace, content types and perspective. */
@NullMarked
package org.tilewright.ide.internal;

import org.jspecify.annotations.NullMarked;
