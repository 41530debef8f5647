package org.tilewright.registry;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * A tree of nodes on one drawing area. A frame updates the registry, then calls {@link #batch}, then {@link #draw}. Use
 * it on that area's thread.
 */
public final class UiCanvas {
    private final UpdateRegistry registry;
    private final TextRasterizer text;
    private final SubCanvas root = new SubCanvas();
    private final Pointer pointer = new Pointer(this);
    private final Queue<Node> laidOut = new ArrayDeque<>();
    private double scale = 1;

    public UiCanvas(UpdateRegistry registry, TextRasterizer text) {
        this.registry = registry;
        this.text = text;
        root.setName("Canvas");
        root.goLive(this);
    }

    public UpdateRegistry registry() {
        return registry;
    }

    public TextRasterizer text() {
        return text;
    }

    /** As large as the canvas. Anchor its children to reach the canvas's edges. */
    public SubCanvas root() {
        return root;
    }

    public Pointer pointer() {
        return pointer;
    }

    /** The device pixels in a point. */
    public double scale() {
        return scale;
    }

    /** The device pixels that a length in points takes on this display. */
    public int pixels(double points) {
        return (int) Math.round(points * scale);
    }

    /** Sets the size in device pixels, and how many of those make a point. A new scale rebuilds every node. */
    public void resize(int width, int height, double newScale) {
        if (newScale != scale) {
            root.goLive(null);
            scale = newScale;
            root.goLive(this);
        }
        root.setSize(width / scale, height / scale);
    }

    /** Rebatches the sub-canvases that have changed. Not API. */
    public void batch() {
        Box all = root.place();
        root.batch(all, all);
    }

    /** Gives every quad as it was last batched, bottom first, with the sub-canvas that holds it. Not API. */
    public void draw(BiConsumer<SubCanvas, Quad> target) {
        root.draw(target);
    }

    void laidOut(Node node) {
        laidOut.add(node);
    }

    void finishLayouts() {
        while (!laidOut.isEmpty()) {
            Node node = laidOut.remove();
            node.guarded(node::afterLayout);
        }
    }
}
