package org.tilewright.tools.internal.objects;

import java.util.Optional;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.ObjectPlaces;

/** Drags the selected objects. The one that was taken hold of is the one that snaps. */
final class ObjectMove extends PixelDrag {
    private final Chosen chosen;
    private final PixelPoint held;
    private final Runnable click;

    ObjectMove(EditSession session, Seen leader, Runnable click) {
        super(session);
        chosen = session.easel().chosen(sight);
        held = new PixelPoint(leader.shown().pose().x(), leader.shown().pose().y());
        this.click = click;
    }

    @Override
    public Optional<Plan> plan() {
        PixelPoint step = snapped();
        return planOf(
                chosen.stepName("Move"), edit -> chosen.change(edit, seen -> ObjectPlaces.moved(seen.shown(), step)));
    }

    @Override
    public void finish(boolean released) {
        if (released && hasMoved()) {
            session.objects().select(session.objects().ids());
        } else if (released) {
            click.run();
        }
    }

    @Override
    public Sketch sketch(EditSession unused, Sight planned) {
        return hasMoved()
                ? Sketch.saying(
                        held.x() + snapped().x(), ", ", held.y() + snapped().y())
                : Sketch.NONE;
    }

    private PixelPoint snapped() {
        return snappedStep(held, Axes.ofObjectsOn(sight.grid()));
    }
}
