package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;

/** Drags the chosen points of polygons. From the middle of a side, it first adds a point there. */
final class PointDrag extends PixelDrag {
    private final Chosen chosen;
    private final Grip grip;
    private final Set<Easel.Corner> moving;
    private final Runnable click;

    PointDrag(EditSession session, Grip grip, Runnable click) {
        super(session);
        chosen = session.easel().chosen(sight);
        this.grip = grip;
        this.click = click;
        moving = grip.middle()
                ? Set.of(new Easel.Corner(grip.owner().id(), grip.corner().index() + 1))
                : session.easel().corners();
    }

    @Override
    public Optional<Plan> plan() {
        PixelPoint step = hasMoved() || grip.middle() ? screenStep() : new PixelPoint(0, 0);
        Consumer<Transaction> work = edit -> chosen.change(edit, seen -> moved(seen, step));
        return grip.middle()
                ? Optional.of(
                        new Plan("Add Point to Outline", Plan.Showing.RESULT, (edit, progress) -> work.accept(edit)))
                : planOf(moving.size() == 1 ? "Move Point" : "Move Points", work);
    }

    @Override
    public void finish(boolean released) {
        if (released && grip.middle()) {
            session.easel().setCorners(moving);
        } else if (released && !hasMoved()) {
            click.run();
        }
    }

    @Override
    public Sketch sketch(EditSession unused, Sight planned) {
        return EditPointsTool.knobsOf(session, planned, each -> !each.middle() && moving.contains(each.corner()));
    }

    /** The point that is held lands on a place that snapping allows. */
    private PixelPoint screenStep() {
        Axes places = sight.placesOf(grip.owner().offset());
        PixelPoint from = places.ownOf(grip.place());
        PixelPoint step = snappedStep(from, places);
        PixelPoint to = from.plus(step.x(), step.y());
        return places.pointOf(grip.middle() ? snapping().placeNear(to, sight.grid()) : to)
                .minus(grip.place());
    }

    private MapObject moved(Seen seen, PixelPoint onScreen) {
        if (!(seen.shown().shape() instanceof Shape.Outline outline)) {
            return seen.shown();
        }
        Axes axes = seen.axesOn(sight.grid());
        List<Shape.Vertex> vertices = new ArrayList<>(outline.vertices());
        if (grip.middle() && grip.owner().id() == seen.id()) {
            PixelPoint middle = axes.ownOf(grip.place());
            vertices.add(
                    grip.corner().index() + 1,
                    new Shape.Vertex(Reshaping.tidy(0, middle.x()), Reshaping.tidy(0, middle.y())));
        }
        PixelPoint step = axes.ownStepOf(onScreen);
        for (int i = 0; i < vertices.size(); i++) {
            Shape.Vertex old = vertices.get(i);
            if (moving.contains(new Easel.Corner(seen.id(), i))) {
                vertices.set(
                        i,
                        new Shape.Vertex(
                                Reshaping.tidy(old.x(), old.x() + step.x()),
                                Reshaping.tidy(old.y(), old.y() + step.y())));
            }
        }
        return seen.shown().withShape(new Shape.Outline(vertices, outline.closed()));
    }
}
