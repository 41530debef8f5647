package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;

/**
 * A place on the frame of the selected objects to take hold of.
 *
 * @param across -1, 0 or 1, as is {@code down}. With both 0 it turns the objects, and otherwise resizes them
 */
record Handle(int across, int down, PixelPoint place) {
    /** In points, as are the other lengths. */
    static final double REACH = 7;

    private static final double ARM = 24;
    /** A shorter side has no handle in its middle. */
    private static final double ROOMY = 30;

    static List<Handle> allOf(Chosen chosen, Sight sight) {
        PixelRect box = chosen.box();
        List<Handle> handles = new ArrayList<>();
        if (box.width() == 0 && box.height() == 0) {
            return handles;
        }
        Axes axes = chosen.axes();
        boolean wide = box.width() * axes.across().length() > sight.pixelsIn(ROOMY);
        boolean tall = box.height() * axes.down().length() > sight.pixelsIn(ROOMY);
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                if ((across != 0 || (down != 0 && wide)) && (down != 0 || tall)) {
                    handles.add(new Handle(across, down, axes.pointOf(chosen.edge(across, down))));
                }
            }
        }
        handles.add(new Handle(
                0,
                0,
                axes.pointOf(chosen.edge(0, -1)
                        .plus(0, -sight.pixelsIn(ARM) / axes.down().length()))));
        return handles;
    }

    /** Inside a frame that its handles would fill, there is none, so that it can still be moved. */
    static Optional<Handle> at(PixelPoint place, Chosen chosen, Sight sight) {
        List<Handle> handles = allOf(chosen, sight);
        boolean cramped = handles.stream().allMatch(handle -> handle.turns() || handle.across * handle.down != 0)
                && Outlines.enclose(chosen.frame(), place);
        return handles.stream()
                .filter(handle -> !cramped && handle.distanceTo(place) <= sight.pixelsIn(REACH))
                .min(Comparator.comparingDouble(handle -> handle.distanceTo(place)));
    }

    boolean turns() {
        return across == 0 && down == 0;
    }

    private double distanceTo(PixelPoint other) {
        return other.minus(place).length();
    }
}
