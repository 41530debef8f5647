package org.tilewright.registry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The graphics that share one drawing area. Use it on that area's thread. */
public final class UiCanvas {
    private final UpdateRegistry registry;
    private final TextRasterizer text;
    private final List<Entry> entries = new ArrayList<>();
    private int width;
    private int height;
    private double scale = 1;

    public UiCanvas(UpdateRegistry registry, TextRasterizer text) {
        this.registry = registry;
        this.text = text;
    }

    public UpdateRegistry registry() {
        return registry;
    }

    public TextRasterizer text() {
        return text;
    }

    /** In device pixels. */
    public int width() {
        return width;
    }

    /** In device pixels. */
    public int height() {
        return height;
    }

    /** The device pixels that a length in points takes on this display. */
    public int pixels(double points) {
        return (int) Math.round(points * scale);
    }

    /** Sets the size in device pixels, and how many of those make a point. */
    public void resize(int newWidth, int newHeight, double newScale) {
        width = newWidth;
        height = newHeight;
        scale = newScale;
        entries.forEach(entry -> entry.graphic.setLayoutDirty());
    }

    /** Graphics with a higher {@code order} are drawn on top. */
    public void add(Graphic graphic, int order) {
        entries.add(new Entry(graphic, order));
        entries.sort(Comparator.comparingInt(Entry::order));
        graphic.attach(this);
    }

    public void remove(Graphic graphic) {
        if (entries.removeIf(entry -> entry.graphic.equals(graphic))) {
            graphic.attach(null);
            registry.unregister(graphic);
            registry.requestFrame();
        }
    }

    /** Draws every graphic as it was last rebuilt. */
    public void draw(Quads target) {
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).graphic.draw(target);
        }
    }

    private record Entry(Graphic graphic, int order) {}
}
