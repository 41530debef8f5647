package org.tilewright.tools;

import org.jspecify.annotations.Nullable;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/**
 * The cells that the pointer is about to affect.
 *
 * @param stamp is drawn with its centre under the pointer
 * @param shape the very cells within {@code area}, or none if it is all of them
 * @param missed cells that should change, but for which the tool has no tile
 */
public record Preview(
        Effect effect, TileRect area, @Nullable Stamp stamp, Region shape, Region missed) {
    public static final Preview NONE = new Preview(Effect.PAINT, TileRect.NONE, null);

    public Preview(Effect effect, TileRect area, @Nullable Stamp stamp) {
        this(effect, area, stamp, Region.EMPTY);
    }

    public Preview(Effect effect, TileRect area, @Nullable Stamp stamp, Region shape) {
        this(effect, area, stamp, shape, Region.EMPTY);
    }

    public static Preview of(Effect effect, TilePoint cell) {
        return new Preview(effect, new TileRect(cell.x(), cell.y(), 1, 1), null);
    }

    public static Preview of(Effect effect, Region shape, @Nullable Stamp stamp) {
        return new Preview(effect, shape.bounds(), stamp, shape);
    }

    /** What would happen to the cells. */
    public enum Effect {
        PAINT,
        ERASE,
        /** They would be selected, or become the stamp. */
        CAPTURE,
        /** Nothing: the tool refuses. */
        REFUSED
    }
}
