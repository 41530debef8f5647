package org.tilewright.render.internal.art;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.registry.Box;

/** Packs rectangles into square sheets, in rows. It wastes least if the tallest come first. */
public final class Shelves {
    private final int side;
    private final int alignment;
    private final List<Box> used = new ArrayList<>();
    private Box shelf = Box.EMPTY;

    /** Corners and sizes are rounded up to multiples of {@code alignment}, which must divide {@code side}. */
    public Shelves(int side, int alignment) {
        this.side = side;
        this.alignment = alignment;
    }

    /** The rectangle must fit in a sheet. */
    public Spot add(int width, int height) {
        Box room = new Box(shelf.right(), shelf.y(), aligned(width), aligned(height));
        if (room.right() > side) {
            room = new Box(0, shelf.bottom(), room.width(), room.height());
            shelf = Box.EMPTY;
        }
        if (used.isEmpty() || room.bottom() > side) {
            room = new Box(0, 0, room.width(), room.height());
            shelf = Box.EMPTY;
            used.add(Box.EMPTY);
        }
        shelf = shelf.union(room);
        int sheet = used.size() - 1;
        used.set(sheet, used.get(sheet).union(room));
        return new Spot(sheet, room.x(), room.y());
    }

    /** The part of each sheet that is in use. */
    public List<Box> sheets() {
        return List.copyOf(used);
    }

    private int aligned(int length) {
        return (length + alignment - 1) / alignment * alignment;
    }

    /** The top left of a rectangle in one of the sheets. */
    public record Spot(int sheet, int x, int y) {}
}
