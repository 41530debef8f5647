package org.tilewright.registry;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * A window on larger content, moved by the wheel, by its bars, or by dragging and flinging. The content takes its
 * preferred size along the axes that scroll, and the view's along the others. Scrolling lays out nothing.
 */
public class ScrollView extends RectMask {
    /** A pointer that rested this long before the release flings nothing. */
    private static final double FLING_WITHIN_SECONDS = 0.1;

    private final Map<Axis, Travel> travels = new EnumMap<>(Axis.class);
    private final Map<Axis, ScrollBar> bars = new EnumMap<>(Axis.class);
    private final Node sheet = add(new Sheet());
    private final Motion motion = new Motion();
    private long lastNanos;

    public ScrollView(Node content, Movement movement, Axis... axes) {
        super(Insets.NONE);
        for (Axis axis : axes) {
            travels.put(axis, new Travel(movement));
            bars.put(axis, add(new ScrollBar(this, axis)));
            sheet.setFit(axis, Fit.PREFERRED);
        }
        sheet.setAnchor(new Anchor(pinFor(Axis.X), pinFor(Axis.Y), Insets.NONE));
        sheet.setLayout(LineLayout.COLUMN.expanding(Axis.X).expanding(Axis.Y));
        sheet.add(content);
        setPointerHandler(new Drags());
    }

    /** The points of content that lie before the view. */
    public final double scrollPosition(Axis axis) {
        Travel travel = travels.get(axis);
        return travel == null ? 0 : travel.position();
    }

    /** Limited by the content as it was last laid out. */
    public final void scrollTo(Axis axis, double position) {
        if (Double.isNaN(position)) {
            throw new IllegalArgumentException(this + " cannot scroll to " + position);
        }
        Travel travel = travels.get(axis);
        if (travel != null && position != travel.position()) {
            travel.jumpTo(position);
            motion.mark();
        }
    }

    /** During layout, whenever another part of the content may have come into view. */
    protected void viewChanged() {}

    @Override
    protected final void afterLayout() {
        travels.forEach((axis, travel) -> travel.measure(size(axis), sheet.size(axis)));
        show();
        if (isMoving()) {
            motion.mark();
        }
    }

    private void show() {
        sheet.setOffset(-scrollPosition(Axis.X), -scrollPosition(Axis.Y));
        bars.forEach((axis, bar) -> bar.follow(Objects.requireNonNull(travels.get(axis))));
        viewChanged();
    }

    private boolean isMoving() {
        return travels.values().stream().anyMatch(Travel::isMoving);
    }

    private Anchor.Pin pinFor(Axis axis) {
        return travels.containsKey(axis) ? Anchor.Pin.START : Anchor.Pin.STRETCH;
    }

    private double secondsSinceLastAsked() {
        long before = lastNanos;
        lastNanos = isDestroyed() ? before : canvas().registry().clock().nanos();
        return (lastNanos - before) / 1e9;
    }

    /** Carries the content. */
    private final class Sheet extends Node {
        @Override
        protected void afterLayout() {
            ScrollView.this.afterLayout();
        }
    }

    /** Shows a new position, and asks for frames for as long as the content glides. */
    private final class Motion implements UiElement {
        @Override
        public void rebuild(Phase phase) {
            if (phase == Phase.PRELAYOUT) {
                double seconds = isMoving() ? secondsSinceLastAsked() : 0;
                travels.values().forEach(travel -> travel.advance(seconds));
                show();
            }
        }

        @Override
        public void layoutComplete() {
            if (isMoving()) {
                mark();
            }
        }

        @Override
        public UiElement parent() {
            return ScrollView.this;
        }

        @Override
        public boolean isDestroyed() {
            return ScrollView.this.isDestroyed();
        }

        @Override
        public String toString() {
            return "Motion of " + ScrollView.this;
        }

        void mark() {
            if (!isDestroyed()) {
                canvas().registry().register(UpdateQueue.LAYOUT, this);
            }
        }
    }

    private final class Drags implements PointerHandler {
        private double grabbedX;
        private double grabbedY;

        @Override
        public void pressed(double x, double y) {
            grabbedX = x + scrollPosition(Axis.X);
            grabbedY = y + scrollPosition(Axis.Y);
            travels.values().forEach(Travel::hold);
            secondsSinceLastAsked();
        }

        @Override
        public void dragged(double x, double y) {
            double seconds = secondsSinceLastAsked();
            travels.forEach((axis, travel) -> travel.dragTo(axis.pick(grabbedX - x, grabbedY - y), seconds));
            motion.mark();
        }

        @Override
        public void released(boolean inside) {
            boolean flung = secondsSinceLastAsked() < FLING_WITHIN_SECONDS;
            travels.values().forEach(travel -> travel.letGo(flung));
            motion.mark();
        }

        @Override
        public boolean scrolled(double right, double down) {
            travels.forEach((axis, travel) -> scrollTo(axis, travel.position() + axis.pick(right, down)));
            return travels.keySet().stream().anyMatch(axis -> axis.pick(right, down) != 0);
        }
    }
}
