package org.tilewright.tools.internal.objects;

import java.util.function.BiFunction;
import org.tilewright.model.MapObject;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.ObjectPlaces;

/** The commands that move, turn and mirror the selected objects, as they look on the screen. */
public record Arranging(EditSession session) {
    /** By a pixel as objects measure it, or with {@code far} or snapping to the grid by a cell. */
    public void nudge(int across, int down, boolean far) {
        PixelPoint unit = far || session.easel().snapping() == Snapping.GRID
                ? ObjectPlaces.cellOf(session.map().grid())
                : new PixelPoint(1, 1);
        arrange(
                "Nudge",
                (chosen, seen) -> ObjectPlaces.moved(seen.shown(), new PixelPoint(across * unit.x(), down * unit.y())));
    }

    public void flip(boolean sideways) {
        arrange("Flip", (chosen, seen) -> reshaping().mirrored(seen, chosen.centre(), sideways));
    }

    /** Clockwise, about their centre. */
    public void turn(double degrees) {
        arrange("Rotate", (chosen, seen) -> reshaping().turned(seen, chosen.centre(), degrees));
    }

    public void snapToGrid() {
        arrange("Snap", (chosen, seen) -> {
            MapObject.Pose pose = seen.shown().pose();
            PixelPoint place = Snapping.GRID.placeNear(
                    new PixelPoint(pose.x(), pose.y()), session.map().grid());
            return seen.shown().withPose(pose.at(place.x(), place.y()));
        });
    }

    /** With the box around all of them. */
    public void align(Alignment alignment) {
        arrange("Align", (chosen, seen) -> {
            if (chosen.movable().size() < 2) {
                throw new IllegalArgumentException("Select two objects or more");
            }
            PixelPoint step = alignment.markOf(chosen.box()).minus(alignment.markOf(seen.bounds()));
            return reshaping().anchoredAt(seen, seen.anchor().plus(step.x(), step.y()));
        });
    }

    private Reshaping reshaping() {
        return new Reshaping(session.easel().sight());
    }

    private void arrange(String verb, BiFunction<Chosen, Seen, MapObject> change) {
        session.edit(ObjectEdits.stepName(verb, session.objects().ids().size()), edit -> {
            ObjectEdits.unlocked(edit.preview(), session.objects().ids());
            Chosen chosen = session.easel().chosen(session.easel().sight());
            if (chosen.movable().isEmpty()) {
                throw new IllegalArgumentException("The objects are in a hidden layer");
            }
            chosen.change(edit, seen -> change.apply(chosen, seen));
        });
    }

    /** The side or the middle that objects are lined up by. */
    public enum Alignment {
        LEFT,
        CENTRE,
        RIGHT,
        TOP,
        MIDDLE,
        BOTTOM;

        private PixelPoint markOf(PixelRect box) {
            return switch (this) {
                case LEFT -> new PixelPoint(box.left(), 0);
                case CENTRE -> new PixelPoint(box.centre().x(), 0);
                case RIGHT -> new PixelPoint(box.right(), 0);
                case TOP -> new PixelPoint(0, box.top());
                case MIDDLE -> new PixelPoint(0, box.centre().y());
                case BOTTOM -> new PixelPoint(0, box.bottom());
            };
        }
    }
}
