package org.tilewright.registry;

/** How far a scroll view has moved along one axis, and how it goes on once it is let go. In points and seconds. */
final class Travel {
    private static final double SPEED_KEPT_PER_SECOND = 0.135;
    private static final double SLOWEST = 1;
    private static final double STRETCH_KEPT_PER_SECOND = 0.000_01;
    private static final double LEAST_STRETCH = 0.25;
    private static final double STIFFNESS = 0.55;
    private static final double SLACK = 0.01;

    private final Movement movement;
    private double view;
    private double end;
    private double position;
    private double speed;
    private boolean held;

    Travel(Movement movement) {
        this.movement = movement;
    }

    double position() {
        return position;
    }

    /** The position at which the content's far edge meets the view's. */
    double end() {
        return end;
    }

    /** Content that is smaller than the view, or larger only by a rounding error, counts as view-sized. */
    void measure(double viewSize, double contentSize) {
        double newEnd = contentSize > viewSize + SLACK ? contentSize - viewSize : 0;
        view = viewSize;
        if (newEnd != end) {
            end = newEnd;
            position = allowed(position);
        }
    }

    void jumpTo(double wanted) {
        position = allowed(wanted);
        speed = 0;
    }

    /** Follows the pointer, which took {@code seconds} to get here. */
    void dragTo(double wanted, double seconds) {
        double next = allowed(wanted);
        if (movement == Movement.ELASTIC && view > 0) {
            double beyond = wanted - next;
            next += beyond * STIFFNESS / (1 + Math.abs(beyond) * STIFFNESS / view);
        }
        if (seconds > 0) {
            speed = (speed + (next - position) / seconds) / 2;
        }
        position = next;
    }

    void hold() {
        held = true;
        speed = 0;
    }

    void letGo(boolean flung) {
        held = false;
        speed = flung ? speed : 0;
    }

    boolean isMoving() {
        return !held && (speed != 0 || position != allowed(position));
    }

    void advance(double seconds) {
        if (!isMoving()) {
            return;
        }
        double stretch = position - allowed(position);
        if (stretch != 0) {
            double left = stretch * Math.pow(STRETCH_KEPT_PER_SECOND, seconds);
            position = allowed(position) + (Math.abs(left) < LEAST_STRETCH ? 0 : left);
            speed = 0;
            return;
        }
        speed *= Math.pow(SPEED_KEPT_PER_SECOND, seconds);
        speed = Math.abs(speed) < SLOWEST ? 0 : speed;
        position += speed * seconds;
        if (movement == Movement.CLAMPED && position != allowed(position)) {
            jumpTo(position);
        }
    }

    private double allowed(double wanted) {
        return movement == Movement.FREE ? wanted : Math.max(0, Math.min(wanted, end));
    }
}
