package org.tilewright.registry;

/**
 * What a node asks for along one axis. A negative value is unset.
 *
 * @param flexible its share of the room that is left once all have what they prefer
 */
public record Sizes(double min, double preferred, double max, double flexible) {
    public static final Sizes UNSET = new Sizes(-1, -1, -1, -1);

    public Sizes {
        if (Double.isNaN(min + preferred + max + flexible) || Double.isInfinite(min + preferred + flexible)) {
            throw new IllegalArgumentException("Sizes must be numbers, and only max may be infinite: " + min + ", "
                    + preferred + ", " + max + ", " + flexible);
        }
    }

    public static Sizes of(double min, double preferred, double flexible) {
        return new Sizes(min, preferred, -1, flexible);
    }

    public static Sizes preferring(double size) {
        return of(-1, size, -1);
    }

    public static Sizes exactly(double size) {
        return new Sizes(size, size, size, 0);
    }

    public Sizes withMax(double most) {
        return new Sizes(min, preferred, most, flexible);
    }

    /** Whether nothing is unset, so that no hint of a lower priority has a say. Not API. */
    public boolean isComplete() {
        return min >= 0 && preferred >= 0 && max >= 0 && flexible >= 0;
    }

    /** With defaults for what is unset, and with min, preferred and max in order. Min wins over max. Not API. */
    public Sizes completed() {
        double least = Math.max(0, min);
        double most = max < 0 ? Double.POSITIVE_INFINITY : Math.max(least, max);
        return new Sizes(least, Math.max(least, Math.min(preferred, most)), most, Math.max(0, flexible));
    }
}
