package org.tilewright.benchmarks.ui;

import java.util.Arrays;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.registry.Anchor;
import org.tilewright.registry.Box;
import org.tilewright.registry.Node;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.internal.Raster;
import org.tilewright.registry.internal.UpdateRegistries;

/** A canvas whose updates the benchmark runs. */
final class Board {
    private final UiCanvas canvas;
    private final Box area;

    Board(TextRasterizer text, int width, int height) {
        canvas = new UiCanvas(new UpdateRegistries().create(() -> {}), text);
        canvas.resize(width, height, 1);
        area = new Box(0, 0, width, height);
    }

    <T extends Node> T cover(T node) {
        canvas.root().add(node).setAnchor(Anchor.FILL);
        return node;
    }

    /** Makes the change, and returns the time from its start until the quads are ready to draw. */
    long nanosOf(Runnable change) {
        long start = System.nanoTime();
        change.run();
        canvas.registry().update();
        canvas.batch();
        return System.nanoTime() - start;
    }

    void requireSamePicture(Board other) {
        int[] pixels = pixels();
        if (!Arrays.equals(pixels, other.pixels()) || Arrays.stream(pixels).allMatch(pixel -> pixel == 0)) {
            throw new BenchmarkException("The updated picture is blank, or is not the one that a new build gives.");
        }
    }

    private int[] pixels() {
        int[] pixels = new int[area.width() * area.height()];
        Raster raster = new Raster(area, pixels);
        canvas.draw((source, quad) -> raster.draw(quad));
        return pixels;
    }
}
