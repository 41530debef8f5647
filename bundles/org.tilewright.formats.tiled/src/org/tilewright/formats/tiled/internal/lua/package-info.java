/** Writes drafts as the Lua tables that Tiled exports. */
@NullMarked
package org.tilewright.formats.tiled.internal.lua;

import org.jspecify.annotations.NullMarked;
