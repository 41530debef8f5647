package org.tilewright.tools.internal.objects;

import java.util.Optional;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;

/** Drags a side or a corner of the frame. Shift keeps its proportions, and Alt its centre. */
final class ObjectResize extends PixelDrag {
    private final Chosen chosen;
    private final Handle handle;

    ObjectResize(EditSession session, Handle handle) {
        super(session);
        chosen = session.easel().chosen(sight);
        this.handle = handle;
    }

    @Override
    public Optional<Plan> plan() {
        PixelPoint pivot = pivot();
        PixelPoint factors = factors();
        return planOf(
                chosen.stepName("Resize"),
                edit -> chosen.change(
                        edit,
                        seen -> new Reshaping(sight).scaled(seen, chosen.axes(), pivot, factors.x(), factors.y())));
    }

    @Override
    public Sketch sketch(EditSession unused, Sight planned) {
        PixelPoint factors = hasMoved() ? factors() : new PixelPoint(1, 1);
        return Sketch.of(new Sketch.Line(session.easel().chosen(planned).frame(), true, false))
                .with(Sketch.saying(
                        chosen.box().width() * factors.x(), " × ", chosen.box().height() * factors.y()));
    }

    private PixelPoint pivot() {
        return holds(Modifier.ALT) ? chosen.edge(0, 0) : chosen.edge(-handle.across(), -handle.down());
    }

    private PixelPoint factors() {
        PixelPoint arm = chosen.edge(handle.across(), handle.down()).minus(pivot());
        PixelPoint growth = growth();
        double across = factorOf(arm.x(), growth.x(), chosen.box().width());
        double down = factorOf(arm.y(), growth.y(), chosen.box().height());
        double even = arm.x() == 0 ? down : arm.y() == 0 ? across : Math.max(across, down);
        return holds(Modifier.SHIFT) || chosen.keepsShape() ? new PixelPoint(even, even) : new PixelPoint(across, down);
    }

    /** How far the handle has gone, along the frame's axes. */
    private PixelPoint growth() {
        if (snapping() != Snapping.GRID) {
            return snapping().placeNear(chosen.axes().ownStepOf(step()), sight.grid());
        }
        Axes places = sight.placesOf(chosen.movable().get(0).offset());
        PixelPoint goal =
                Snapping.GRID.placeNear(places.ownOf(handle.place().plus(step().x(), step().y())), sight.grid());
        return chosen.axes().ownStepOf(places.pointOf(goal).minus(handle.place()));
    }

    /** A side shrinks to a pixel at the least, so nothing turns inside out. */
    private static double factorOf(double arm, double growth, double side) {
        return arm == 0 ? 1 : Math.max((arm + growth) / arm, Math.min(1, 1 / side));
    }
}
