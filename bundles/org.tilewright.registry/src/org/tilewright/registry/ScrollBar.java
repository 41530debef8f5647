package org.tilewright.registry;

/** The thumb along one edge of a scroll view. It lies over the content, so showing it lays out nothing else. */
final class ScrollBar extends Graphic implements PointerHandler {
    private static final double GRIP = 10;
    private static final double INSET = 3;
    private static final double SHORTEST = 24;
    private static final int IDLE = 0x58_FFFFFF;
    private static final int HOVERED = 0xA0_FFFFFF;

    private final ScrollView view;
    private final Axis axis;
    private double start;
    private double pointsPerStep;
    private double grabbedAt;

    ScrollBar(ScrollView view, Axis axis) {
        this.view = view;
        this.axis = axis;
        setAnchor(new Anchor(
                axis.of(Anchor.Pin.START, Anchor.Pin.END), axis.of(Anchor.Pin.END, Anchor.Pin.START), Insets.NONE));
        setTint(IDLE);
        setPointerHandler(this);
        setActive(false);
    }

    void follow(Travel travel) {
        double room = view.size(axis);
        setActive(travel.end() > 0 && room > SHORTEST);
        if (isActive()) {
            double length = Math.max(SHORTEST, room * room / (room + travel.end()));
            pointsPerStep = travel.end() / (room - length);
            start = Math.max(0, Math.min(travel.position(), travel.end())) / pointsPerStep;
            setSize(axis.pick(length, GRIP), axis.pick(GRIP, length));
            setOffset(axis.pick(start, 0), axis.pick(0, start));
        }
    }

    @Override
    public void hovered(boolean inside) {
        setTint(inside ? HOVERED : IDLE);
    }

    @Override
    public void pressed(double x, double y) {
        grabbedAt = axis.pick(x, y);
    }

    @Override
    public void dragged(double x, double y) {
        view.scrollTo(axis, (start + axis.pick(x, y) - grabbedAt) * pointsPerStep);
    }

    @Override
    protected void populate(Quads quads) {
        Look.BAR.draw(quads, bounds().grownBy(-canvas().pixels(INSET)), canvas().scale(), Argb.WHITE);
    }
}
