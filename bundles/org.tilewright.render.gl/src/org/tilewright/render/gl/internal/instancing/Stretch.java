package org.tilewright.render.gl.internal.instancing;

import java.util.ArrayList;
import java.util.List;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.LayerMixing;

/**
 * A part of a scene in drawing order: a layer that only pages can draw, then tile layers for instancing. Either may be
 * none. The first stretch has the ground, and with it all layers up to the last that OpenGL cannot blend.
 */
record Stretch(Scene paged, Scene tiles) {
    static List<Stretch> of(Scene scene) {
        List<Layer> layers = scene.layers().stream()
                .filter(layer -> !(layer instanceof ObjectLayer objects
                        && objects.objects().isEmpty()))
                .toList();
        List<Stretch> stretches = new ArrayList<>();
        Scene bare = scene.grounded(false);
        int middle = LayerMixing.flattenedCount(
                layers, layer -> layer instanceof TileLayer || scene.ground().isEmpty());
        for (int start = 0; start < layers.size() || stretches.isEmpty(); ) {
            int end = middle;
            while (end < layers.size()
                    && layers.get(end) instanceof TileLayer
                    && end - middle < TileProgram.MOST_LAYERS) {
                end++;
            }
            stretches.add(new Stretch(
                    (stretches.isEmpty() ? scene : bare).withLayers(layers.subList(start, middle)),
                    bare.withLayers(layers.subList(middle, end))));
            start = end;
            middle = end < layers.size() && !(layers.get(end) instanceof TileLayer) ? end + 1 : end;
        }
        return stretches;
    }

    /** Whether its pages are of the same layer, so that one painter can go on with them. */
    boolean follows(Stretch earlier) {
        return paged.ground().isPresent()
                ? earlier.paged.ground().isPresent()
                : earlier.paged.ground().isEmpty() && pagedIds().equals(earlier.pagedIds());
    }

    private List<Integer> pagedIds() {
        return paged.layers().stream().map(Layer::id).toList();
    }
}
