package org.tilewright.registry;

/** What a node does about the pointer. Places are points from the node's top left. */
public interface PointerHandler {
    /** Keeps clicks from whatever lies beneath, and does nothing with them. */
    PointerHandler BLOCKING = new PointerHandler() {};

    /** The pointer has come onto the node, or has left it. */
    default void hovered(boolean inside) {}

    /** From now until the release, the node has the pointer wherever it goes. */
    default void pressed(double x, double y) {}

    default void dragged(double x, double y) {}

    default void released(boolean inside) {}

    /** The wheel asks to move the view by some points. Returns false to leave that to the node's ancestors. */
    default boolean scrolled(double right, double down) {
        return false;
    }
}
