package org.tilewright.render.gl.internal.instancing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.model.Layer;
import org.tilewright.registry.Traffic;
import org.tilewright.registry.internal.Mixing;
import org.tilewright.render.gl.internal.GlBlending;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.view.LayerMixing;

/** The runs of instances that share a texture and a blend mode, in order, and the animations among them. */
final class Draws {
    private final List<Draw> draws = new ArrayList<>();
    private final List<Timing> timings;

    Draws(List<Layer> layers, List<LayerWindow> windows, TileTable table, AtlasTextures atlases) {
        Set<Timing> found = new HashSet<>();
        boolean allAlike = atlases.count() == 1 && !table.anyAnimated();
        for (int i = 0; i < layers.size(); i++) {
            Mixing mode = LayerMixing.of(layers.get(i));
            for (Line line : windows.get(i).lines) {
                if (allAlike && line.count() > 0) {
                    add(0, mode, line.start, line.count());
                }
                for (int instance = 0; !allAlike && instance < line.count(); instance++) {
                    add(table.textureOf(line.rowAt(instance)), mode, line.start + instance, 1);
                    Timing timing = table.timingOf(line.rowAt(instance));
                    if (timing != null) {
                        found.add(timing);
                    }
                }
            }
        }
        timings = List.copyOf(found);
    }

    int count() {
        return draws.size();
    }

    long nextChangeAfter(long millis) {
        long next = Timing.NEVER;
        for (int i = 0; i < timings.size(); i++) {
            next = Math.min(next, timings.get(i).nextChangeAfter(millis));
        }
        return next;
    }

    void issue(InstanceBuffer buffer, AtlasTextures atlases, Traffic traffic) {
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            atlases.bind(draw.texture);
            GlBlending.use(draw.mode);
            buffer.draw(draw.first, draw.end - draw.first);
            traffic.countDraw();
        }
    }

    /** The unused room between lines draws nothing, so a run goes right through it. */
    private void add(int texture, Mixing mode, int first, int count) {
        Draw last = draws.isEmpty() ? null : draws.get(draws.size() - 1);
        if (last == null || last.texture != texture || last.mode != mode) {
            last = new Draw(texture, mode, first);
            draws.add(last);
        }
        last.end = first + count;
    }

    private static final class Draw {
        final int texture;
        final Mixing mode;
        final int first;
        int end;

        Draw(int texture, Mixing mode, int first) {
            this.texture = texture;
            this.mode = mode;
            this.first = first;
        }
    }
}
