package org.tilewright.registry;

import java.util.List;

/**
 * The device pixels that one node covers. When they change, it damages the old and the new ones, and wakes the culled
 * graphics that have come into view.
 */
final class Footprint {
    private static final Box EVERYWHERE = new Box(-(1 << 29), -(1 << 29), 1 << 30, 1 << 30);

    /** In points: the error that adding up a row's sizes may leave. */
    private static final double SLACK = 1e-6;

    private final Node node;
    private final ChildIndex index;

    /** From the parent's top left, so that moving a node changes nothing below it. */
    private Box box = Box.EMPTY;

    private double offsetX;
    private double offsetY;
    private int position;
    private boolean disturbed;

    Footprint(Node node) {
        this.node = node;
        index = new ChildIndex(node);
    }

    /** Among the parent's children. */
    int position() {
        return position;
    }

    Box bounds() {
        return new Box(0, 0, box.width(), box.height());
    }

    /** On the canvas. */
    Box place() {
        int x = 0;
        int y = 0;
        for (Node above = node.parent(); above != null; above = above.parent()) {
            x += above.footprint.box.x();
            y += above.footprint.box.y();
        }
        return box.movedBy(x, y);
    }

    /** What the masks above leave of the canvas. */
    Box clip() {
        Box clip = EVERYWHERE;
        for (Node above = node.parent(); above != null; above = above.parent()) {
            clip = above.footprint.toParent(clip);
        }
        return clip;
    }

    /** Around the node and all that shows of its descendants, from the parent's top left. */
    Box extent() {
        if (node.isDestroyed()) {
            return Box.EMPTY;
        }
        Box mask = node.mask();
        return box.union((mask == null ? index.bounds() : mask).movedBy(box.x(), box.y()));
    }

    void setOffset(double right, double down) {
        offsetX = right;
        offsetY = down;
        follow(false);
    }

    /** Takes the place that layout has given the node. */
    void follow(boolean resized) {
        Box next = pixelBox();
        boolean newSize = resized || next.width() != box.width() || next.height() != box.height();
        if (newSize) {
            node.discardPicture();
        }
        if (!next.equals(box)) {
            disturb();
            box = next;
            extentChanged();
        }
        if (newSize) {
            // They may lie on the far edge.
            node.children().forEach(child -> child.footprint.follow(false));
        }
    }

    void childrenChanged(int from) {
        List<Node> children = node.children();
        for (int i = from; i < children.size(); i++) {
            children.get(i).footprint.position = i;
        }
        index.forgetAll();
    }

    /** Before the node stops being live. */
    void leave() {
        Node parent = node.parent();
        if (parent != null && !node.isDestroyed()) {
            damageExtent();
            parent.mark(UpdateQueue.CLIP);
        }
    }

    /** After it has started or stopped being live. */
    void arrive() {
        extentChanged();
        disturbed = !node.isDestroyed();
        node.mark(UpdateQueue.CLIP);
    }

    void reset() {
        box = pixelBox();
        disturbed = false;
        index.forgetAll();
    }

    void reclip() {
        if (disturbed) {
            disturbed = false;
            damageExtent();
            visit(place(), clip(), (seen, place, clip) -> {
                if (seen instanceof Graphic graphic && place.intersects(clip)) {
                    graphic.wake();
                }
                return true;
            });
        }
    }

    /** Tells the nearest sub-canvas, and every flat one above it, that an area of this node has changed. */
    void damage(Box area) {
        boolean nearest = true;
        Box damaged = area;
        for (Node at = node; at != null && !damaged.isEmpty(); at = at.parent()) {
            if (at instanceof SubCanvas canvas && (nearest || canvas instanceof FlatCanvas)) {
                canvas.damaged(damaged);
                nearest = false;
            }
            damaged = at.footprint.toParent(damaged);
        }
    }

    /** Visits the node at {@code place}, and then those of its descendants that reach into {@code clip}. */
    void visit(Box place, Box clip, Visitor visitor) {
        if (visitor.enter(node, place, clip)) {
            visitChildren(place, clip, visitor);
        }
    }

    void visitChildren(Box place, Box clip, Visitor visitor) {
        if (!node.children().isEmpty()) {
            Box mask = node.mask();
            Box inner = mask == null ? clip : clip.intersection(mask.movedBy(place.x(), place.y()));
            index.forEachIn(
                    inner.movedBy(-place.x(), -place.y()),
                    child -> child.footprint.visit(child.footprint.box.movedBy(place.x(), place.y()), inner, visitor));
        }
    }

    /** What the node's mask leaves of an area, from the parent's top left. */
    private Box toParent(Box area) {
        Box mask = node.mask();
        if (mask == null) {
            return area.equals(EVERYWHERE) ? area : area.movedBy(box.x(), box.y());
        }
        return area.intersection(mask).movedBy(box.x(), box.y());
    }

    /** Damages the pixels that the node covers now, and queues it to damage those that it will cover. */
    void disturb() {
        if (!disturbed && !node.isDestroyed()) {
            disturbed = true;
            damageExtent();
            node.mark(UpdateQueue.CLIP);
        }
    }

    private void damageExtent() {
        Node parent = node.parent();
        if (parent != null) {
            parent.footprint.damage(extent());
        }
    }

    private void extentChanged() {
        Node parent = node.parent();
        if (parent != null) {
            parent.footprint.index.forget(position);
            if (parent.mask() == null) {
                parent.footprint.extentChanged();
            }
        }
    }

    /** Edges are rounded, not sizes, so that neighbours meet at any scale. */
    private Box pixelBox() {
        if (node.isDestroyed()) {
            return Box.EMPTY;
        }
        UiCanvas canvas = node.canvas();
        double x = node.position(Axis.X);
        double y = node.position(Axis.Y);
        return Box.between(
                        pixelEdge(Axis.X, x),
                        pixelEdge(Axis.Y, y),
                        pixelEdge(Axis.X, x + node.size(Axis.X)),
                        pixelEdge(Axis.Y, y + node.size(Axis.Y)))
                .movedBy(canvas.pixels(offsetX), canvas.pixels(offsetY));
    }

    /** The parent's far edge was rounded from another origin, so an edge that lies on it takes its pixel. */
    private int pixelEdge(Axis axis, double points) {
        Node parent = node.parent();
        if (parent != null && Math.abs(points - parent.size(axis)) < SLACK) {
            return axis == Axis.X ? parent.footprint.box.width() : parent.footprint.box.height();
        }
        return node.canvas().pixels(points);
    }

    /** Meets nodes in drawing order. */
    interface Visitor {
        /** {@code clip} is what the masks above the node leave. Returns whether to go on to its children. */
        boolean enter(Node node, Box place, Box clip);
    }
}
