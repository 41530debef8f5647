package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Grid;
import org.tilewright.model.MapObject;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;

/**
 * The selected objects, and the frame by which they are resized and turned.
 *
 * @param movable those whose layers are neither locked nor hidden
 * @param axes one object's own, or else the screen's
 * @param box around the movable ones, along the axes
 * @param keepsShape whether they can only be scaled evenly, since some lie askew in the frame
 */
public record Chosen(List<Seen> all, List<Seen> movable, Axes axes, PixelRect box, boolean keepsShape) {
    static final Chosen NONE = new Chosen(List.of(), List.of(), Axes.UPRIGHT, new PixelRect(0, 0, 0, 0), false);

    static Chosen of(List<Seen> all, Grid grid) {
        List<Seen> movable = all.stream()
                .filter(seen -> seen.layer().visible() && !seen.layer().locked())
                .toList();
        if (movable.size() == 1) {
            return new Chosen(
                    all,
                    movable,
                    movable.get(0).axesOn(grid),
                    movable.get(0).object().box(),
                    false);
        }
        return new Chosen(
                all,
                movable,
                Axes.UPRIGHT,
                movable.stream().map(Seen::bounds).reduce(PixelRect::union).orElse(NONE.box),
                movable.stream()
                        .anyMatch(seen -> !seen.object().isMarker()
                                && !seen.axesOn(grid)
                                        .from(Axes.UPRIGHT.origin())
                                        .equals(Axes.UPRIGHT)));
    }

    PixelPoint centre() {
        return axes.pointOf(box.centre());
    }

    /** {@code across} and {@code down} are -1, 0 or 1, and the result is along the axes. */
    PixelPoint edge(int across, int down) {
        return box.centre().plus(across * box.width() / 2, down * box.height() / 2);
    }

    List<PixelPoint> frame() {
        return box.vertices().stream().map(axes::pointOf).toList();
    }

    /** Gives each movable object what {@code change} makes of it. */
    void change(Transaction edit, Function<Seen, MapObject> change) {
        Map<Integer, Seen> byId = movable.stream().collect(Collectors.toMap(Seen::id, seen -> seen));
        ObjectEdits.change(edit, byId.keySet(), object -> {
            Seen seen = Objects.requireNonNull(byId.get(object.id()));
            if (!seen.shown().equals(object)) {
                throw new IllegalArgumentException("The object changed meanwhile. Try again.");
            }
            return change.apply(seen);
        });
    }

    String stepName(String verb) {
        return ObjectEdits.stepName(verb, movable.size());
    }
}
