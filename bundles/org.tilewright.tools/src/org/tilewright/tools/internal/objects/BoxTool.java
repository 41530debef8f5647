package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.MapObject;
import org.tilewright.model.Progress;
import org.tilewright.model.Shape;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.ObjectPlaces;

/** Draws an object that a box describes. A click makes one of a cell's size. */
abstract class BoxTool extends DrawingTool {
    private final String noun;

    BoxTool(String key, String noun, int order) {
        super(key, "Insert " + noun, order);
        this.noun = noun;
    }

    abstract Shape shape();

    /** Of an object that is made by a click. */
    PixelPoint usualSize(Grid grid) {
        return ObjectPlaces.cellOf(grid);
    }

    /** Hears that an object has been drawn and selected. */
    void added(EditSession session) {}

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of("Shift: even sides. Alt: from the centre. Ctrl: switch snapping");
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        return Optional.of(new Drawing(session));
    }

    private final class Drawing extends PixelDrag {
        Drawing(EditSession session) {
            super(session);
        }

        @Override
        public Optional<Plan> plan() {
            Plan plan = planToAdd(session, noun, MapObject.of(pose(), shape(), Cell.EMPTY));
            return Optional.of(new Plan(plan.name(), plan.showing(), new Plan.Work() {
                @Override
                public void addTo(Transaction edit, Progress progress) {
                    plan.work().addTo(edit, progress);
                }

                @Override
                public void committed() {
                    added(session);
                }
            }));
        }

        @Override
        public Sketch sketch(EditSession unused, Sight planned) {
            MapObject.Pose pose = pose();
            Axes axes = axesFrom(new PixelPoint(pose.x(), pose.y()));
            return Sketch.of(new Sketch.Line(
                            new PixelRect(0, 0, pose.width(), pose.height())
                                    .vertices().stream().map(axes::pointOf).toList(),
                            true,
                            false))
                    .with(Sketch.saying(pose.width(), " × ", pose.height()));
        }

        private MapObject.Pose pose() {
            PixelPoint first = snapped(session, start);
            Axes axes = axesFrom(first);
            PixelPoint size = axes.ownOf(placesOf(session).pointOf(placeOf(session)));
            if (holds(Modifier.SHIFT)) {
                double side = Math.max(Math.abs(size.x()), Math.abs(size.y()));
                size = new PixelPoint(Math.copySign(side, size.x()), Math.copySign(side, size.y()));
            }
            PixelPoint usual = usualSize(sight.grid());
            size = new PixelPoint(isDrawn(size.x()) ? size.x() : usual.x(), isDrawn(size.y()) ? size.y() : usual.y());
            PixelRect box = PixelRect.around(List.of(size.times(holds(Modifier.ALT) ? -1 : 0), size));
            PixelPoint corner = placesOf(session).ownOf(axes.pointOf(new PixelPoint(box.left(), box.top())));
            return new MapObject.Pose(
                    Reshaping.tidy(0, corner.x()),
                    Reshaping.tidy(0, corner.y()),
                    Reshaping.tidy(0, box.width()),
                    Reshaping.tidy(0, box.height()),
                    0);
        }

        private boolean isDrawn(double side) {
            return hasMoved() && Reshaping.tidy(0, side) != 0;
        }

        /** Text stays upright on a slanted grid. */
        private Axes axesFrom(PixelPoint place) {
            Axes places = placesOf(session);
            return (shape() instanceof Shape.Text ? Axes.UPRIGHT : places).from(places.pointOf(place));
        }
    }
}
