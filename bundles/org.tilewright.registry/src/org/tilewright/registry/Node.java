package org.tilewright.registry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle in a tree, measured in points. Setters only mark, and the next update does the work. Use it on the
 * canvas's thread, except where a method allows any. A node is live while it and all its ancestors are active and on a
 * canvas; otherwise it ignores marks, and is built anew when it comes back.
 */
public class Node implements UiElement {
    final Placement placement = new Placement(this);
    final Footprint footprint = new Footprint(this);

    private final List<Node> children = new ArrayList<>();
    private volatile @Nullable Node parent;
    private volatile @Nullable UiCanvas host;
    private volatile boolean layoutDirty;
    private boolean active = true;
    private String name = "";
    private @Nullable PointerHandler pointerHandler;

    @Override
    public final @Nullable Node parent() {
        return parent;
    }

    /** Later ones are drawn on top. */
    public final List<Node> children() {
        return Collections.unmodifiableList(children);
    }

    /** Adds a child on top, and returns it. */
    public final <T extends Node> T add(T child) {
        add(children.size(), child);
        return child;
    }

    public final void add(int index, Node child) {
        if (child.parent != null || child.host != null || isWithin(child)) {
            throw new IllegalArgumentException(child + " is in a tree already, so it cannot be added to " + this);
        }
        child.placement.checkUnder(placement.layout());
        children.add(index, child);
        child.parent = this;
        footprint.childrenChanged(index);
        child.followParent();
    }

    public final void remove(Node child) {
        if (!is(child.parent)) {
            throw new IllegalArgumentException(child + " is not a child of " + this);
        }
        child.goLive(null);
        child.parent = null;
        children.remove(child.footprint.position());
        footprint.childrenChanged(child.footprint.position());
    }

    public final boolean isActive() {
        return active;
    }

    /** An inactive node, with all below it, takes no room, is not drawn and costs nothing. */
    public final void setActive(boolean wanted) {
        active = wanted;
        followParent();
    }

    /** For reports and the inspector. */
    public final void setName(String newName) {
        name = newName;
    }

    /** With none, each child keeps its own size at the top left, or follows its anchor. */
    public final void setLayout(@Nullable Layout layout) {
        placement.setLayout(layout);
    }

    /** With none, the parent's layout places the node. */
    public final void setAnchor(@Nullable Anchor anchor) {
        placement.setAnchor(anchor);
    }

    /** Replaces the opinions that, with the content's, make up {@link #sizes}. */
    public final void setHints(SizeHint... hints) {
        placement.setHints(List.of(hints));
    }

    /** The size along an axis that no layout, anchor or fitter controls. To ask a layout for a size, give a hint. */
    public final void setSize(double width, double height) {
        placement.setSize(width, height);
    }

    /** Each size has one owner: a fitter where the parent's layout or an anchor decides is refused. */
    public final void setFit(Axis axis, Fit fit) {
        placement.setFit(axis, fit);
    }

    /** Shifts the node from where layout put it. This lays out and rebuilds nothing. */
    public final void setOffset(double right, double down) {
        footprint.setOffset(right, down);
    }

    /** With none, the pointer goes through the node. */
    public final void setPointerHandler(@Nullable PointerHandler handler) {
        pointerHandler = handler;
    }

    /** From the parent's top left, as last laid out. */
    public final double position(Axis axis) {
        return placement.position(axis);
    }

    /** As last laid out. */
    public final double size(Axis axis) {
        return placement.size(axis);
    }

    /** What the node asks for. */
    public final Sizes sizes(Axis axis) {
        return placement.sizes(axis);
    }

    /** Where the node is on the canvas. */
    public final Box place() {
        return footprint.place();
    }

    /** The part of {@link #place} that the masks above leave. A node with none is culled. */
    public final Box visiblePart() {
        return isDestroyed() ? Box.EMPTY : footprint.place().intersection(footprint.clip());
    }

    /**
     * Says that {@link #measure} would now answer differently. Any thread. A call of {@link #beforeLayout} follows, as
     * soon as the node is live.
     */
    public final void setLayoutDirty() {
        layoutDirty = true;
        mark(UpdateQueue.LAYOUT);
    }

    @Override
    public final boolean isDestroyed() {
        return host == null;
    }

    @Override
    public final void rebuild(Phase phase) {
        switch (phase) {
            case PRELAYOUT -> {
                layoutDirty = false;
                guarded(this::beforeLayout);
                placement.invalidate();
            }
            case LAYOUT -> placement.settle();
            case POST_LAYOUT -> canvas().finishLayouts();
            case CLIPPING -> footprint.reclip();
            case PRE_RENDER -> render();
            case LATE_PRE_RENDER -> {}
        }
    }

    @Override
    public String toString() {
        String kind = getClass().getName();
        return name.isEmpty() ? kind.substring(kind.lastIndexOf('.') + 1) : name;
    }

    /** The canvas of a live node. */
    protected final UiCanvas canvas() {
        return Objects.requireNonNull(host, "The node is not live");
    }

    /** The node's rectangle from its own top left. */
    protected final Box bounds() {
        return footprint.bounds();
    }

    /** What the content asks for. When measuring {@link Axis#Y}, the width is settled. */
    protected Sizes measure(Axis axis) {
        return placement.measureChildren(axis);
    }

    /** The node has become live, or the display's scale has changed. */
    protected void attached() {}

    /** The node itself was marked for layout: the place to take in what another thread has left for it. */
    protected void beforeLayout() {}

    /** The node and its children have been placed. A layout mark made here causes another round. */
    protected void afterLayout() {}

    /** What the children are cut to, from the node's top left. */
    @Nullable
    Box mask() {
        return null;
    }

    /** Whether the pointer can reach the node or its children at this pixel of it. */
    boolean admitsPointer(int x, int y) {
        return true;
    }

    /** The node's size has changed, or all that it has built must go. */
    void discardPicture() {}

    void render() {}

    /** Identity, whatever a subclass makes of {@code equals}. */
    @SuppressWarnings("ReferenceEquality")
    final boolean is(@Nullable Node other) {
        return this == other;
    }

    final @Nullable PointerHandler pointerHandler() {
        return pointerHandler;
    }

    final void mark(UpdateQueue queue) {
        UiCanvas canvas = host;
        if (canvas != null) {
            canvas.registry().register(queue, this);
        }
    }

    /** Runs code that may be a subclass's, if the node is live, so that its failure harms no other node. */
    final void guarded(Runnable code) {
        UiCanvas canvas = host;
        if (canvas != null) {
            canvas.registry().runAs(this, code);
        }
    }

    final void goLive(@Nullable UiCanvas canvas) {
        if (!Objects.equals(canvas, host)) {
            List<Node> changed = new ArrayList<>();
            footprint.leave();
            setHost(canvas, changed);
            footprint.arrive();
            placement.changed();
            // Last, because a subclass may change the tree, which must be whole by then.
            changed.forEach(node -> node.guarded(node::attached));
        }
    }

    private void followParent() {
        Node above = parent;
        if (above != null) {
            goLive(active ? above.host : null);
        }
    }

    private void setHost(@Nullable UiCanvas canvas, List<Node> changed) {
        host = canvas;
        placement.forget();
        footprint.reset();
        for (Node child : children) {
            if (child.active) {
                child.setHost(canvas, changed);
            }
        }
        discardPicture();
        if (layoutDirty) {
            mark(UpdateQueue.LAYOUT);
        }
        changed.add(this);
    }
}
