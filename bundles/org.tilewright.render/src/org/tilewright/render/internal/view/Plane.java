package org.tilewright.render.internal.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;
import org.tilewright.render.internal.Scene;

/**
 * Neighbouring layers that one painter draws, and the passes that follow them.
 *
 * @param shifting whether its layers move apart, so that it is another scene for every place of the view
 */
record Plane(Scene scene, Style style, boolean shifting, List<RenderPass> passes) {
    /**
     * A plane ends only where it must: at a change of parallax, and at a pass. From there on it also ends at a change of
     * blend mode. None ends below a layer that the device cannot blend.
     */
    static List<Plane> of(Scene whole, Map<RenderPass, Integer> places, Device device) {
        List<Layer> layers = whole.layers();
        // The shapes in an object layer do not take its mode.
        int flattened = LayerMixing.flattenedCount(
                layers, layer -> device != Device.NO_OPENGL && !(layer instanceof ObjectLayer));
        Map<Integer, List<RenderPass>> passesAbove = new HashMap<>();
        places.forEach((pass, place) -> passesAbove
                .computeIfAbsent(Math.max(flattened, layersUpTo(whole, place)), unused -> new ArrayList<>())
                .add(pass));
        List<Plane> planes = new ArrayList<>();
        Style still = new Style(Parallax.of(whole.map(), LayerInfo.named(0, "")), Mixing.OVER);
        Style style = still;
        int start = 0;
        for (int end = flattened; end <= layers.size(); end++) {
            Style next = end == layers.size()
                    ? still
                    : new Style(Parallax.of(whole.map(), layers.get(end).info()), LayerMixing.of(layers.get(end)));
            boolean joins = planes.isEmpty() ? next.parallax.equals(style.parallax) : next.equals(style);
            if (end == layers.size() || !joins || passesAbove.containsKey(end)) {
                List<Layer> own = layers.subList(start, end);
                boolean shifting = planes.isEmpty()
                        && own.stream()
                                .anyMatch(layer ->
                                        !Parallax.of(whole.map(), layer.info()).equals(still.parallax));
                planes.add(new Plane(
                        whole.withLayers(own).grounded(planes.isEmpty()),
                        style,
                        shifting,
                        passesAbove.getOrDefault(end, List.of())));
                start = end;
                style = next;
            }
        }
        return planes;
    }

    /** Of a shifting plane, as the camera sees it. */
    Scene sceneFor(Camera camera) {
        return scene.withLayers(scene.layers().stream()
                .map(layer -> layer.withInfo(Parallax.fixed(scene.map(), layer.info(), camera)))
                .toList());
    }

    Set<Integer> layerIds() {
        return scene.layers().stream().map(Layer::id).collect(Collectors.toSet());
    }

    /** How many of the scene's layers lie below a pass at this place. An unknown layer counts as the top. */
    private static int layersUpTo(Scene scene, int place) {
        if (place == RenderPass.BOTTOM) {
            return 0;
        }
        Set<Integer> below = new HashSet<>();
        for (Layer layer : scene.map().allLayers()) {
            below.add(layer.id());
            if (layer.id() == place) {
                scene.map().withLayers(List.of(layer)).allLayers().forEach(member -> below.add(member.id()));
                break;
            }
        }
        return (int) scene.layers().stream()
                .filter(layer -> below.contains(layer.id()))
                .count();
    }

    /** How a plane moves, and how it is combined with those below. */
    record Style(Parallax parallax, Mixing mixing) {}
}
