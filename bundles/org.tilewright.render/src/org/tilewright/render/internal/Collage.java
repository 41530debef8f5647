package org.tilewright.render.internal;

import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.Layer;
import org.tilewright.render.PixelRect;

/** One or more maps in their places, the first at the bottom, and the box around them all. */
public record Collage(List<Scene> scenes, PixelRect bounds) {
    /** A map with its origin at these pixels. */
    public static Collage of(Scene scene, double x, double y) {
        List<Layer> moved = scene.layers().stream()
                .map(layer -> layer.withInfo(layer.info()
                        .withOffset(layer.info().offsetX() + x, layer.info().offsetY() + y)))
                .toList();
        return new Collage(List.of(scene.withLayers(moved)), scene.bounds().moved(x, y));
    }

    public Collage under(Collage other) {
        return new Collage(Stream.concat(scenes.stream(), other.scenes.stream()).toList(), bounds.union(other.bounds));
    }
}
