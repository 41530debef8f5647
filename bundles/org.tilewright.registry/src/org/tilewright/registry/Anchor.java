package org.tilewright.registry;

/** Pins a node to its parent's edges. It then takes no room in the parent's layout, and grows away from its pins. */
public record Anchor(Pin x, Pin y, Insets margin) {
    public static final Anchor FILL = new Anchor(Pin.STRETCH, Pin.STRETCH, Insets.NONE);

    /** Puts the top left corner at a place in the parent. */
    public static Anchor at(double left, double top) {
        return new Anchor(Pin.START, Pin.START, new Insets(left, top, 0, 0));
    }

    public boolean stretches(Axis axis) {
        return axis.of(x, y) == Pin.STRETCH;
    }

    /** Places the node in a parent of the given size. Not API. */
    public void place(Axis axis, Slot node, double parentSize) {
        double room = parentSize - margin.both(axis);
        double size = stretches(axis) ? Math.max(0, room) : node.ownSize(axis);
        double shift = switch (axis.of(x, y)) {
            case START, STRETCH -> 0;
            case CENTRE -> (room - size) / 2;
            case END -> room - size;
        };
        node.place(axis, margin.leading(axis) + shift, size);
    }

    /** Where a node goes along one axis. */
    public enum Pin {
        START,
        CENTRE,
        END,
        STRETCH
    }
}
