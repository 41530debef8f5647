package org.tilewright.render.internal.view;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;
import org.tilewright.render.internal.Scene;

/** The render passes of one canvas. One that fails is reported and dropped, and harms nothing else. */
final class Passes {
    private final FrameScheduler frames;
    private final BiConsumer<String, Throwable> failures;
    private final Map<RenderPass, RenderPass.Drawing> open = new HashMap<>();
    private final Set<RenderPass> failed = new HashSet<>();
    private Set<RenderPass> wanted = Set.of();

    Passes(FrameScheduler frames, BiConsumer<String, Throwable> failures) {
        this.frames = frames;
        this.failures = failures;
    }

    /** Those of {@code installed} that want to draw on the map, in their order. */
    Map<RenderPass, Integer> placesIn(TileMap map, List<RenderPass> installed) {
        failed.retainAll(installed);
        Map<RenderPass, Integer> places = new LinkedHashMap<>();
        for (RenderPass pass : installed) {
            guard(pass, () -> pass.placeIn(map).ifPresent(place -> places.put(pass, place)));
        }
        return places;
    }

    void draw(RenderPass pass, Scene scene, Camera camera, Quads target) {
        if (wanted.contains(pass)) {
            guard(
                    pass,
                    () -> open.computeIfAbsent(pass, unused -> pass.open(frames))
                            .draw(scene.map(), camera, target));
        }
    }

    /** Closes the drawings of all other passes, and draws them no more. */
    void keepOnly(Set<RenderPass> kept) {
        wanted = kept;
        for (RenderPass pass : List.copyOf(open.keySet())) {
            if (!wanted.contains(pass)) {
                run(pass, Objects.requireNonNull(open.remove(pass))::close);
            }
        }
    }

    private void guard(RenderPass pass, Runnable code) {
        if (!failed.contains(pass)) {
            run(pass, code);
        }
    }

    private void run(RenderPass pass, Runnable code) {
        try {
            code.run();
        } catch (Throwable failure) {
            if (failed.add(pass)) {
                failures.accept("The render pass " + nameOf(pass) + " failed: " + failure, failure);
            }
        }
    }

    /** A pass that is broken may not even be able to name itself. */
    private static String nameOf(RenderPass pass) {
        try {
            return pass.name();
        } catch (RuntimeException | LinkageError nameless) {
            return pass.getClass().getName();
        }
    }
}
