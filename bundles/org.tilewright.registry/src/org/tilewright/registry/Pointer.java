package org.tilewright.registry;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Routes one canvas's pointer to the topmost node that has a handler and is not masked there. Places are device
 * pixels. Where a method returns false, no node wanted the event, and it is the host's.
 */
public final class Pointer {
    private final UiCanvas canvas;
    private @Nullable Node hovered;
    private @Nullable Node held;
    private int x;
    private int y;

    Pointer(UiCanvas canvas) {
        this.canvas = canvas;
    }

    public boolean moveTo(int newX, int newY) {
        x = newX;
        y = newY;
        Node under = topmost();
        Node holder = held;
        hover(holder == null || holder.is(under) ? under : null);
        if (holder != null && !holder.isDestroyed()) {
            tell(holder, handler -> handler.dragged(localX(holder), localY(holder)));
        }
        return holder != null || under != null;
    }

    public void leave() {
        hover(null);
    }

    /** Presses the primary button where the pointer last was. A press that is still held is cancelled. */
    public boolean press() {
        letGo(null);
        Node under = topmost();
        held = under;
        if (under != null) {
            tell(under, handler -> handler.pressed(localX(under), localY(under)));
        }
        return under != null;
    }

    public void release() {
        letGo(topmost());
    }

    public boolean scroll(int right, int down) {
        boolean[] taken = {false};
        for (Node node = topmost(); node != null && !taken[0]; node = node.parent()) {
            tell(node, handler -> taken[0] = handler.scrolled(right / canvas.scale(), down / canvas.scale()));
        }
        return taken[0];
    }

    private void letGo(@Nullable Node under) {
        Node holder = held;
        held = null;
        if (holder != null) {
            tell(holder, handler -> handler.released(holder.is(under)));
        }
    }

    private void hover(@Nullable Node node) {
        Node left = hovered;
        hovered = node;
        if (left != null && !left.is(node)) {
            tell(left, handler -> handler.hovered(false));
        }
        if (node != null && !node.is(left)) {
            tell(node, handler -> handler.hovered(true));
        }
    }

    private @Nullable Node topmost() {
        Deque<Node> hits = new ArrayDeque<>();
        Node root = canvas.root();
        root.footprint.visit(root.place(), new Box(x, y, 1, 1), (node, place, clip) -> {
            boolean admitted = node.admitsPointer(x - place.x(), y - place.y());
            if (admitted && node.pointerHandler() != null && place.contains(x, y)) {
                hits.add(node);
            }
            return admitted;
        });
        return hits.peekLast();
    }

    private double localX(Node node) {
        return (x - node.place().x()) / canvas.scale();
    }

    private double localY(Node node) {
        return (y - node.place().y()) / canvas.scale();
    }

    private void tell(Node node, Consumer<PointerHandler> event) {
        PointerHandler handler = node.pointerHandler();
        if (handler != null) {
            canvas.registry().runAs(node, () -> event.accept(handler));
        }
    }
}
