package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;

/** Turns the selected objects about their centre, to whole degrees, or with Shift to multiples of 15. */
final class ObjectTurn extends PixelDrag {
    private static final double COARSE = 15;

    private final Chosen chosen;

    ObjectTurn(EditSession session) {
        super(session);
        chosen = session.easel().chosen(sight);
    }

    @Override
    public Optional<Plan> plan() {
        double degrees = angle() - firstAngle();
        return planOf(
                chosen.stepName("Rotate"),
                edit -> chosen.change(edit, seen -> new Reshaping(sight).turned(seen, chosen.centre(), degrees)));
    }

    @Override
    public Sketch sketch(EditSession unused, Sight planned) {
        return Sketch.of(new Sketch.Line(List.of(chosen.centre(), session.place()), false, false))
                .saying(Sketch.number(Math.IEEEremainder(angle(), 360)) + "°");
    }

    /** One object shows its own rotation, and several how far they have turned. */
    private double firstAngle() {
        return chosen.movable().size() == 1
                ? chosen.movable().get(0).shown().pose().rotation()
                : 0;
    }

    private double angle() {
        double unit = holds(Modifier.SHIFT) ? COARSE : 1;
        return unit * Math.round((firstAngle() + bearingOf(session.place()) - bearingOf(start)) / unit);
    }

    private double bearingOf(PixelPoint place) {
        PixelPoint arm = place.minus(chosen.centre());
        return Math.toDegrees(Math.atan2(arm.y(), arm.x()));
    }
}
