package org.tilewright.testing;

import org.tilewright.registry.Node;
import org.tilewright.registry.Pointer;
import org.tilewright.registry.SubCanvas;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.UpdateRegistry;
import org.tilewright.registry.internal.UpdateRegistries;

/** A canvas whose frames the test draws. */
public final class Ui {
    public static final int RED = 0xFF_FF0000;
    public static final int GREEN = 0xFF_00FF00;
    public static final int BLUE = 0xFF_0000FF;

    public final ManualClock clock = new ManualClock();
    public final BlockText text = new BlockText();
    public final UpdateLog log = new UpdateLog();
    public final MemorySurface surface = new MemorySurface();
    private final ManualExecutor frames = new ManualExecutor();
    public final UpdateRegistry registry = new UpdateRegistries(clock).create(() -> frames.execute(this::draw));
    public final UiCanvas canvas = new UiCanvas(registry, text);
    public final SubCanvas root = canvas.root();
    public final Pointer pointer = canvas.pointer();
    private int width;
    private int height;

    public Ui(int width, int height) {
        registry.addObserver(log);
        resize(width, height, 1);
    }

    /** Adds a node of a given size at the top left. */
    public <T extends Node> T add(T node, double nodeWidth, double nodeHeight) {
        node.setSize(nodeWidth, nodeHeight);
        return root.add(node);
    }

    public void resize(int newWidth, int newHeight, double scale) {
        width = newWidth;
        height = newHeight;
        text.scale = scale;
        canvas.resize(width, height, scale);
    }

    /** Draws a frame if one was asked for. The log then holds that frame alone. */
    public boolean frame() {
        log.clear();
        return frames.runOne();
    }

    public void click(int x, int y) {
        pointer.moveTo(x, y);
        pointer.press();
        pointer.release();
    }

    private void draw() {
        registry.update();
        canvas.batch();
        surface.begin(width, height);
        canvas.draw((source, quad) -> surface.draw(quad));
        surface.end();
    }
}
