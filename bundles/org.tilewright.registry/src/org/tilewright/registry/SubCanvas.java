package org.tilewright.registry;

import java.util.function.BiConsumer;

/**
 * Keeps its descendants' quads in batches, cut to its rectangle. A change inside rebatches this sub-canvas and no
 * other. Moving or resizing it is also a change of the one around it.
 */
public class SubCanvas extends RectMask {
    private Batches batches = new Batches();
    private Box batchedPlace = Box.EMPTY;
    private Box batchedPart = Box.EMPTY;
    private boolean stale = true;
    private long timesBatched;

    public SubCanvas() {
        super(Insets.NONE);
    }

    /** How often its batches have been made. Not API. */
    public final long timesBatched() {
        return timesBatched;
    }

    @Override
    void discardPicture() {
        stale = true;
        batches = new Batches();
    }

    /** {@code area} is from the sub-canvas's top left. */
    void damaged(Box area) {
        stale |= area.intersects(bounds());
    }

    /** Gives the batches all that shows in {@code part} of the sub-canvas. */
    void collect(Box place, Box part, Batches target) {
        footprint.visitChildren(place, part, (node, at, clip) -> {
            if (node instanceof SubCanvas nested) {
                target.nest(nested, at, at.intersection(clip));
                return false;
            }
            if (node instanceof Graphic graphic) {
                graphic.emit(at, clip, target);
            }
            return true;
        });
    }

    /** Brings its batches, and those of the sub-canvases in it, up to date. */
    final void batch(Box place, Box part) {
        if (stale || !place.equals(batchedPlace) || !part.equals(batchedPart)) {
            stale = false;
            batchedPlace = place;
            batchedPart = part;
            batches = new Batches();
            collect(place, part, batches);
            timesBatched++;
        }
        batches.batchNested();
    }

    final void draw(BiConsumer<SubCanvas, Quad> target) {
        batches.draw(this, target);
    }
}
