package org.tilewright.registry;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the children that reach into an area without looking at the others: a binary tree of bounding boxes over them,
 * in drawing order. Boxes are worked out when they are first needed.
 */
final class ChildIndex {
    private static final int ROOT = 1;

    private final Node parent;
    private @Nullable Box[] boxes = new Box[0];

    ChildIndex(Node parent) {
        this.parent = parent;
    }

    void forgetAll() {
        if (boxes.length > 0) {
            boxes = new Box[0];
        }
    }

    void forget(int child) {
        for (int at = boxes.length / 2 + child; at >= ROOT && at < boxes.length; at /= 2) {
            boxes[at] = null;
        }
    }

    /** Around all children and what they hold, from the parent's top left. */
    Box bounds() {
        int count = parent.children().size();
        if (count == 0) {
            return Box.EMPTY;
        }
        if (boxes.length == 0) {
            boxes = new Box[2 * Integer.highestOneBit(2 * count - 1)];
        }
        return boxAt(ROOT);
    }

    /** Bottom first. */
    void forEachIn(Box area, Consumer<Node> action) {
        if (bounds().intersects(area)) {
            forEachIn(ROOT, area, action);
        }
    }

    private void forEachIn(int at, Box area, Consumer<Node> action) {
        if (!boxAt(at).intersects(area)) {
            return;
        }
        if (at >= boxes.length / 2) {
            action.accept(parent.children().get(at - boxes.length / 2));
        } else {
            forEachIn(2 * at, area, action);
            forEachIn(2 * at + 1, area, action);
        }
    }

    private Box boxAt(int at) {
        Box box = boxes[at];
        if (box == null) {
            int child = at - boxes.length / 2;
            if (child < 0) {
                box = boxAt(2 * at).union(boxAt(2 * at + 1));
            } else {
                List<Node> children = parent.children();
                box = child < children.size() ? children.get(child).footprint.extent() : Box.EMPTY;
            }
            boxes[at] = box;
        }
        return box;
    }
}
