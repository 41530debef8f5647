package org.tilewright.overlays.internal.worlds;

import java.util.Optional;
import org.tilewright.render.PixelPoint;

/** What the pointer does on the maps of a world. Places are in the pixels of the canvas's map. */
public interface WorldPointer {
    /** The pointer is at this place with no button held, or else nowhere. Returns whether a press there is wanted. */
    boolean hover(Optional<PixelPoint> place);

    void press(PixelPoint place);

    void drag(PixelPoint place);

    /** The button is {@code released}, or else the drag is cancelled. */
    void finish(boolean released);
}
