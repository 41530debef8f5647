package org.tilewright.overlays.internal;

import java.util.List;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Layout;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.Slot;

/**
 * A row of texts that gives up whole ones when it is short of room, where a plain row would cut them all. The first is
 * a heading and goes first; the others then go from the right.
 */
record HeadedRow(LineLayout row) implements Layout {
    private static final double LEAST_READABLE = 48;

    @Override
    public Sizes measure(Axis axis, List<? extends Slot> children, double width) {
        return row.measure(axis, children, width);
    }

    @Override
    public boolean controls(Axis axis) {
        return true;
    }

    @Override
    public void arrange(Axis axis, List<? extends Slot> children, double width, double height) {
        if (axis == Axis.Y) {
            row.arrange(axis, children, width, height);
            return;
        }
        double[] widths = share(children, width - row.padding().both(axis));
        double position = row.padding().leading(axis);
        for (int i = 0; i < widths.length; i++) {
            children.get(i).place(axis, position, widths[i]);
            position += widths[i] > 0 ? widths[i] + row.spacing() : 0;
        }
    }

    private double[] share(List<? extends Slot> children, double room) {
        double[] widths = new double[children.size()];
        double left = room;
        for (int turn = 1; turn <= widths.length; turn++) {
            int child = turn % widths.length;
            double wanted = children.get(child).sizes(Axis.X).preferred();
            // Rounded up, or an error in the sums could drop a text that just fits.
            if (Math.ceil(left) >= Math.min(wanted, LEAST_READABLE)) {
                widths[child] = Math.min(wanted, Math.ceil(left));
                left -= widths[child] + row.spacing();
            }
        }
        return widths;
    }
}
