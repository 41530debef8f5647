package org.tilewright.registry;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A row or a column. Children get their minimum, then what they prefer, then their flexible share of the rest. */
public record LineLayout(Axis direction, Insets padding, double spacing, boolean reversed, Rules x, Rules y)
        implements Layout {
    public static final LineLayout ROW = new LineLayout(Axis.X, Insets.NONE, 0, false, Rules.PLAIN, Rules.PLAIN);
    public static final LineLayout COLUMN = new LineLayout(Axis.Y, Insets.NONE, 0, false, Rules.PLAIN, Rules.PLAIN);

    public LineLayout padded(Insets room) {
        return new LineLayout(direction, room, spacing, reversed, x, y);
    }

    public LineLayout spaced(double gap) {
        return new LineLayout(direction, padding, gap, reversed, x, y);
    }

    public LineLayout inReverse() {
        return new LineLayout(direction, padding, spacing, true, x, y);
    }

    /** 0 is left or top, 0.5 the middle, and 1 right or bottom. */
    public LineLayout aligned(double alignX, double alignY) {
        return with(Axis.X, new Rules(alignX, x.control, x.expand))
                .with(Axis.Y, new Rules(alignY, y.control, y.expand));
    }

    /** Makes every child flexible along the axis. */
    public LineLayout expanding(Axis axis) {
        Rules rules = axis.of(x, y);
        return with(axis, new Rules(rules.align, rules.control, true));
    }

    /** Lets children keep their own sizes along the axis. */
    public LineLayout notControlling(Axis axis) {
        Rules rules = axis.of(x, y);
        return with(axis, new Rules(rules.align, false, rules.expand));
    }

    @Override
    public boolean controls(Axis axis) {
        return axis.of(x, y).control;
    }

    @Override
    public Sizes measure(Axis axis, List<? extends Slot> children, double width) {
        DoubleBinaryOperator join = axis == direction ? Double::sum : Math::max;
        double min = 0;
        double preferred = 0;
        double flexible = 0;
        for (Slot child : children) {
            Sizes sizes = sizesOf(child, axis);
            min = join.applyAsDouble(min, sizes.min());
            preferred = join.applyAsDouble(preferred, sizes.preferred());
            flexible = join.applyAsDouble(flexible, sizes.flexible());
        }
        double spare = padding.both(axis) + (axis == direction ? gapsOf(children) : 0);
        return Sizes.of(min + spare, preferred + spare, flexible);
    }

    @Override
    public void arrange(Axis axis, List<? extends Slot> children, double width, double height) {
        double room = axis.pick(width, height) - padding.both(axis);
        if (axis == direction) {
            arrangeAlong(children, room - gapsOf(children));
        } else {
            children.forEach(child -> arrangeAcross(axis, child, room));
        }
    }

    private void arrangeAlong(List<? extends Slot> children, double room) {
        Sizes[] asked = new Sizes[children.size()];
        Arrays.setAll(asked, i -> sizesOf(children.get(i), direction));
        double[] slots = Shares.of(asked, room);
        double unused = room;
        for (double slot : slots) {
            unused -= slot;
        }
        double position = padding.leading(direction) + direction.of(x, y).align * Math.max(0, unused);
        for (int i = 0; i < slots.length; i++) {
            int child = reversed ? slots.length - 1 - i : i;
            place(direction, children.get(child), position, slots[child]);
            position += slots[child] + spacing;
        }
    }

    private void arrangeAcross(Axis axis, Slot child, double room) {
        Sizes sizes = sizesOf(child, axis);
        double slot = Math.max(sizes.min(), Math.min(room, sizes.flexible() > 0 ? sizes.max() : sizes.preferred()));
        place(axis, child, padding.leading(axis) + axis.of(x, y).align * (room - slot), slot);
    }

    private void place(Axis axis, Slot child, double position, double slot) {
        double size = controls(axis) ? slot : child.ownSize(axis);
        child.place(axis, position + axis.of(x, y).align * (slot - size), size);
    }

    private Sizes sizesOf(Slot child, Axis axis) {
        Sizes sizes = controls(axis)
                ? child.sizes(axis)
                : Sizes.of(child.ownSize(axis), -1, 0).completed();
        return axis.of(x, y).expand && sizes.flexible() < 1
                ? new Sizes(sizes.min(), sizes.preferred(), sizes.max(), 1)
                : sizes;
    }

    private double gapsOf(List<? extends Slot> children) {
        return spacing * Math.max(0, children.size() - 1);
    }

    private LineLayout with(Axis axis, Rules rules) {
        return new LineLayout(direction, padding, spacing, reversed, axis.of(rules, x), axis.of(y, rules));
    }

    /** The settings for one axis. */
    public record Rules(double align, boolean control, boolean expand) {
        private static final Rules PLAIN = new Rules(0, true, false);
    }
}
