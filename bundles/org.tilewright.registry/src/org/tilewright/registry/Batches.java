package org.tilewright.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One sub-canvas's quads, gathered by texture and tint wherever that cannot change the picture. */
final class Batches implements Quads {
    /** Bounds the cost of a sub-canvas in which no two quads are alike. */
    private static final int LOOK_BACK = 32;

    private final List<Batch> batches = new ArrayList<>();
    private final List<Nested> nested = new ArrayList<>();

    /** A quad joins an earlier batch only if it overlaps none of the batches in between. */
    @Override
    public void draw(Quad quad) {
        for (int i = batches.size() - 1; i >= Math.max(0, batches.size() - LOOK_BACK); i--) {
            Batch batch = batches.get(i);
            if (batch.suits(quad)) {
                batch.add(quad);
                return;
            }
            if (batch.bounds.intersects(quad.shown())) {
                break;
            }
        }
        Batch batch = new Batch(null, Box.EMPTY);
        batch.add(quad);
        batches.add(batch);
    }

    void draw(SubCanvas owner, BiConsumer<SubCanvas, Quad> target) {
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            if (batch.canvas != null) {
                batch.canvas.draw(target);
            }
            for (int j = 0; j < batch.quads.size(); j++) {
                target.accept(owner, batch.quads.get(j));
            }
        }
    }

    void nest(SubCanvas canvas, Box place, Box part) {
        batches.add(new Batch(canvas, part));
        nested.add(new Nested(canvas, place, part));
    }

    void batchNested() {
        for (int i = 0; i < nested.size(); i++) {
            Nested entry = nested.get(i);
            entry.canvas.batch(entry.place, entry.part);
        }
    }

    private record Nested(SubCanvas canvas, Box place, Box part) {}

    /** Quads that are alike, or else one nested sub-canvas. */
    private static final class Batch {
        final @Nullable SubCanvas canvas;
        final List<Quad> quads = new ArrayList<>();
        Box bounds;

        Batch(@Nullable SubCanvas canvas, Box bounds) {
            this.canvas = canvas;
            this.bounds = bounds;
        }

        boolean suits(Quad quad) {
            return !quads.isEmpty()
                    && quads.get(0).bitmap().equals(quad.bitmap())
                    && quads.get(0).tint() == quad.tint();
        }

        void add(Quad quad) {
            quads.add(quad);
            bounds = bounds.union(quad.shown());
        }
    }
}
