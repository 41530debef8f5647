package org.tilewright.tools.internal.objects;

import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;

/** A drag that follows pixels. It counts as a click until the pointer has gone some way. */
abstract class PixelDrag implements Gesture, Sketch.Source {
    private static final double CLICK_POINTS = 4;

    final EditSession session;
    /** As the map was at the press. */
    final Sight sight;

    final PixelPoint start;
    private boolean moved;

    PixelDrag(EditSession session) {
        this.session = session;
        sight = session.easel().sight();
        start = session.place();
    }

    @Override
    public final void drag(TilePoint cell) {
        moved |= step().length() > sight.pixelsIn(CLICK_POINTS);
    }

    @Override
    public final boolean followsPixels() {
        return true;
    }

    @Override
    public final Preview preview(TilePoint cell) {
        return Preview.NONE;
    }

    final boolean hasMoved() {
        return moved;
    }

    final PixelPoint step() {
        return session.place().minus(start);
    }

    final boolean holds(Modifier key) {
        return session.keys().contains(key);
    }

    final Snapping snapping() {
        return session.easel().snapping().with(session.keys());
    }

    /** There is none while the drag is still a click. */
    final Optional<Plan> planOf(String name, Consumer<Transaction> edit) {
        return moved
                ? Optional.of(new Plan(name, Plan.Showing.RESULT, (edits, progress) -> edit.accept(edits)))
                : Optional.empty();
    }

    /** How far the pointer has taken something that was at {@code from}, as objects measure it. Shift keeps to one axis. */
    final PixelPoint snappedStep(PixelPoint from, Axes places) {
        PixelPoint wanted = places.ownStepOf(step());
        PixelPoint snapped = snapping().stepNear(from, wanted, sight.grid());
        if (!holds(Modifier.SHIFT)) {
            return snapped;
        }
        return Math.abs(wanted.x()) < Math.abs(wanted.y())
                ? new PixelPoint(0, snapped.y())
                : new PixelPoint(snapped.x(), 0);
    }
}
