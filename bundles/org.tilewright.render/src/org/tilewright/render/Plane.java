package org.tilewright.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;

/**
 * Neighbouring layers that one painter draws, and the passes that follow them.
 *
 * @param mixed whether its layers move apart, so that it is another scene for every place of the view
 */
record Plane(Scene scene, Parallax parallax, boolean mixed, List<RenderPass> passes) {
    /**
     * A plane ends only where it must: at a change of parallax, and at a pass. A blend mode needs all that is below it,
     * so no plane ends below one.
     */
    static List<Plane> of(Scene whole, Map<RenderPass, Integer> places) {
        List<Layer> layers = whole.layers();
        int blended = 0;
        for (int i = 0; i < layers.size(); i++) {
            blended = layers.get(i).info().blend() == BlendMode.NORMAL ? blended : i + 1;
        }
        Map<Integer, List<RenderPass>> passesAbove = new HashMap<>();
        for (Map.Entry<RenderPass, Integer> place : places.entrySet()) {
            passesAbove.computeIfAbsent(Math.max(blended, layersUpTo(whole, place.getValue())), unused -> new ArrayList<>())
                    .add(place.getKey());
        }
        List<Plane> planes = new ArrayList<>();
        Parallax still = Parallax.of(whole.map(), LayerInfo.named(0, ""));
        Parallax parallax = still;
        int start = 0;
        for (int end = blended; end <= layers.size(); end++) {
            Parallax next = end < layers.size() ? Parallax.of(whole.map(), layers.get(end).info()) : still;
            if (end == layers.size() || !next.equals(parallax) || passesAbove.containsKey(end)) {
                List<Layer> own = layers.subList(start, end);
                boolean mixed = planes.isEmpty() && own.stream().anyMatch(layer -> !Parallax.of(whole.map(), layer.info()).equals(still));
                planes.add(new Plane(whole.withLayers(own).grounded(planes.isEmpty()), parallax, mixed,
                        passesAbove.getOrDefault(end, List.of())));
                start = end;
                parallax = next;
            }
        }
        return planes;
    }

    /** Of a mixed plane, as the camera sees it. */
    Scene sceneFor(Camera camera) {
        return scene.withLayers(scene.layers().stream()
                .map(layer -> layer.withInfo(Parallax.fixed(scene.map(), layer.info(), camera)))
                .toList());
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
        return (int) scene.layers().stream().filter(layer -> below.contains(layer.id())).count();
    }
}
