package org.tilewright.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One node's part in layout. Measures are kept until the node is marked. A mark climbs only as far as it can move
 * something, and a pass descends only into what was marked or resized.
 */
final class Placement implements Slot {
    private static final Anchor TOP_LEFT = Anchor.at(0, 0);

    private final Node node;
    private final Span x = new Span();
    private final Span y = new Span();
    private @Nullable Layout layout;
    private @Nullable Anchor anchor;
    private List<SizeHint> hints = List.of();

    Placement(Node node) {
        this.node = node;
    }

    @Nullable
    Layout layout() {
        return layout;
    }

    void setLayout(@Nullable Layout next) {
        if (!Objects.equals(next, layout)) {
            node.children().forEach(child -> child.placement.checkUnder(next));
            layout = next;
            node.mark(UpdateQueue.LAYOUT);
        }
    }

    void setAnchor(@Nullable Anchor next) {
        if (!Objects.equals(next, anchor)) {
            for (Axis axis : Axis.values()) {
                checkOneOwner(axis, spanOf(axis).fit, next, parentLayout());
            }
            changed();
            anchor = next;
            changed();
        }
    }

    void setHints(List<SizeHint> next) {
        if (!next.equals(hints)) {
            hints = next;
            changed();
        }
    }

    void setSize(double width, double height) {
        if (!(width >= 0 && height >= 0 && Double.isFinite(width + height))) {
            throw new IllegalArgumentException(node + " cannot have the size " + width + "x" + height);
        }
        if (width != x.given || height != y.given) {
            x.given = width;
            y.given = height;
            changed();
        }
    }

    void setFit(Axis axis, Fit fit) {
        if (fit != spanOf(axis).fit) {
            checkOneOwner(axis, fit, anchor, parentLayout());
            spanOf(axis).fit = fit;
            changed();
        }
    }

    /** Refuses a parent's layout that would fight this node's fitters. */
    void checkUnder(@Nullable Layout above) {
        for (Axis axis : Axis.values()) {
            checkOneOwner(axis, spanOf(axis).fit, anchor, above);
        }
    }

    /** Marks the node, and the parent if that has to make room for it. The parent may be forced ahead of it. */
    void changed() {
        forget();
        node.mark(UpdateQueue.LAYOUT);
        Node parent = node.parent();
        if (parent != null && flow() != null) {
            parent.mark(UpdateQueue.LAYOUT);
        }
    }

    double position(Axis axis) {
        return spanOf(axis).position;
    }

    double size(Axis axis) {
        return spanOf(axis).size;
    }

    @Override
    public Sizes sizes(Axis axis) {
        Span span = spanOf(axis);
        if (span.measured == null) {
            List<SizeHint> all = new ArrayList<>(hints);
            node.guarded(() -> {
                Sizes content = node.measure(axis);
                all.add(new SizeHint(0, content, content));
            });
            span.measured = SizeHint.resolve(all, axis).completed();
        }
        return span.measured;
    }

    @Override
    public double ownSize(Axis axis) {
        Span span = spanOf(axis);
        return span.fit == Fit.OFF ? span.given : span.fit.apply(sizes(axis), span.given);
    }

    @Override
    public void place(Axis axis, double position, double size) {
        Span span = spanOf(axis);
        boolean resized = size != span.size;
        if (resized || position != span.position) {
            span.position = position;
            span.size = size;
            node.footprint.follow(resized);
            span.dirty |= resized;
        }
    }

    Sizes measureChildren(Axis axis) {
        return layout == null ? Sizes.UNSET : layout.measure(axis, childrenInFlow(), x.size);
    }

    void forget() {
        x.dirty = true;
        x.measured = null;
        y.measured = null;
    }

    /** Forgets what was measured, here and up to the nearest boundary if that can change anything. */
    void invalidate() {
        Sizes oldWidth = x.measured;
        Sizes oldHeight = y.measured;
        forget();
        Node parent = node.parent();
        if (parent != null
                && (contentMatters(Axis.X) || contentMatters(Axis.Y))
                && !isLeafAsking(oldWidth, oldHeight)) {
            parent.placement.invalidate();
        }
    }

    /** Lays out whatever is invalid on the way from the root down to this node. */
    void settle() {
        Node parent = node.parent();
        if (parent != null) {
            parent.placement.settle();
        }
        if (x.dirty) {
            for (Axis axis : Axis.values()) {
                if (flow() == null) {
                    placeByAnchor(axis, parent == null ? 0 : parent.size(axis));
                }
                arrange(axis);
            }
        }
    }

    /** A node that has missed the pass for widths also skips that for heights, and waits to be settled. */
    private void arrange(Axis axis) {
        if (!spanOf(axis).dirty || (axis == Axis.Y && x.dirty) || node.isDestroyed()) {
            return;
        }
        Layout own = layout;
        if (own != null) {
            node.guarded(() -> own.arrange(axis, childrenInFlow(), x.size, y.size));
        }
        for (Node child : List.copyOf(node.children())) {
            if (child.isActive()) {
                if (child.placement.flow() == null) {
                    child.placement.placeByAnchor(axis, size(axis));
                }
                child.placement.arrange(axis);
            }
        }
        spanOf(axis).dirty = false;
        if (axis == Axis.X) {
            y.measured = null;
            y.dirty = true;
        } else {
            node.guarded(() -> node.canvas().laidOut(node));
        }
    }

    private void placeByAnchor(Axis axis, double parentSize) {
        Objects.requireNonNullElse(anchor, TOP_LEFT).place(axis, this, parentSize);
    }

    /** Whether a change of this node's content can change what its parent's layout does. */
    private boolean contentMatters(Axis axis) {
        Layout flow = flow();
        return flow != null
                && (flow.controls(axis) ? flow.readsSizes() : spanOf(axis).fit != Fit.OFF)
                && !isFixed(axis);
    }

    /** Only a leaf can be measured ahead of its turn: a group's height follows its children's new widths. */
    private boolean isLeafAsking(@Nullable Sizes width, @Nullable Sizes height) {
        return width != null
                && node.children().isEmpty()
                && sizes(Axis.X).equals(width)
                && sizes(Axis.Y).equals(height);
    }

    private boolean isFixed(Axis axis) {
        return !hints.isEmpty()
                && SizeHint.resolve(
                                hints.stream()
                                        .filter(hint -> hint.priority() > 0)
                                        .toList(),
                                axis)
                        .isComplete();
    }

    private List<Placement> childrenInFlow() {
        List<Placement> flowing = new ArrayList<>(node.children().size());
        for (Node child : node.children()) {
            if (child.isActive() && child.placement.anchor == null) {
                flowing.add(child.placement);
            }
        }
        return flowing;
    }

    /** The layout that places this node, if one does. */
    private @Nullable Layout flow() {
        return anchor == null ? parentLayout() : null;
    }

    private @Nullable Layout parentLayout() {
        Node parent = node.parent();
        return parent == null ? null : parent.placement.layout;
    }

    private void checkOneOwner(Axis axis, Fit fit, @Nullable Anchor pins, @Nullable Layout above) {
        if (fit != Fit.OFF && (pins != null ? pins.stretches(axis) : above != null && above.controls(axis))) {
            throw new IllegalStateException("The " + axis.of("width", "height") + " of " + node
                    + " would have two owners: its fitter, and "
                    + (pins != null ? "its anchor" : "its parent's layout") + ". Switch one of them off");
        }
    }

    private Span spanOf(Axis axis) {
        return axis.of(x, y);
    }

    private static final class Span {
        double given;
        Fit fit = Fit.OFF;
        double position;
        double size;
        boolean dirty = true;

        @Nullable
        Sizes measured;
    }
}
