package org.tilewright.editor.tilesets.internal.editing;

import java.util.Set;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** One part of the tileset editor's side panel. */
interface Section {
    /** Called when the tileset, its images or the chosen tiles have changed. */
    void show(Thumbnails art, Set<Integer> chosen);

    /** Returns true to use tiles that the user has picked in the palette, which then keeps the choice that it had. */
    default boolean takesPick(Set<Integer> ids) {
        return false;
    }
}
