package org.tilewright.registry;

import java.util.List;

/** Places a node's children. It is a value: to change a setting, give the node another one. */
public interface Layout {
    /** What the node asks for. {@code width} is the node's, and is settled only when measuring {@link Axis#Y}. */
    Sizes measure(Axis axis, List<? extends Slot> children, double width);

    /** Places every child along the axis. {@code height} is settled only when arranging {@link Axis#Y}. */
    void arrange(Axis axis, List<? extends Slot> children, double width, double height);

    /** Whether it decides its children's sizes. If not, it must give each its {@link Slot#ownSize}. */
    boolean controls(Axis axis);

    /** Whether it looks at {@link Slot#sizes}. If not, each child that it controls is a boundary. */
    default boolean readsSizes() {
        return true;
    }
}
