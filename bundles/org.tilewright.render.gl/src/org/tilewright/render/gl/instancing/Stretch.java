package org.tilewright.render.gl.instancing;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.render.Scene;

/** A part of a scene in drawing order: layers that only pages can draw, then tile layers for instancing. Either may be none. */
record Stretch(Scene paged, Scene tiles) {
    /** A blend mode that OpenGL lacks needs all that is below it, so that goes to pages too. */
    static List<Stretch> of(Scene scene) {
        List<Layer> layers = scene.layers().stream()
                .filter(layer -> !(layer instanceof ObjectLayer objects && objects.objects().isEmpty()))
                .toList();
        int mustPage = 0;
        for (int i = 0; i < layers.size(); i++) {
            BlendMode mode = layers.get(i).info().blend();
            boolean blends = mode == BlendMode.NORMAL || (layers.get(i) instanceof TileLayer && GlBlending.has(mode));
            mustPage = blends ? mustPage : i + 1;
        }
        List<Stretch> stretches = new ArrayList<>();
        Scene bare = scene.grounded(false);
        for (int start = 0; start < layers.size() || stretches.isEmpty(); ) {
            int middle = Math.max(start, mustPage);
            while (middle < layers.size() && !(layers.get(middle) instanceof TileLayer)) {
                middle++;
            }
            int end = middle;
            while (end < layers.size() && layers.get(end) instanceof TileLayer && end - middle < TileProgram.MOST_LAYERS) {
                end++;
            }
            stretches.add(new Stretch((stretches.isEmpty() ? scene : bare).withLayers(layers.subList(start, middle)),
                    bare.withLayers(layers.subList(middle, end))));
            start = end;
        }
        return stretches;
    }
}
