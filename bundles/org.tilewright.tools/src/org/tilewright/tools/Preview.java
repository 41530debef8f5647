package org.tilewright.tools;

import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileRect;

/** The cells that the pointer is about to affect, and the stamp that would land on them. */
public record Preview(
        Effect effect, TileRect area, @Nullable Stamp stamp) {
    public static final Preview NONE = new Preview(Effect.PAINT, TileRect.NONE, null);

    /** What would happen to the cells. */
    public enum Effect {
        PAINT,
        ERASE,
        CAPTURE,
        /** Nothing: the current layer cannot be painted. */
        REFUSED
    }
}
