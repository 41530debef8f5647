package org.tilewright.registry;

/** A child, as a layout sees it. */
public interface Slot {
    /** With nothing unset. */
    Sizes sizes(Axis axis);

    /** The size that it takes if the layout leaves that to it. */
    double ownSize(Axis axis);

    /** The position is from the parent's top left. */
    void place(Axis axis, double position, double size);
}
