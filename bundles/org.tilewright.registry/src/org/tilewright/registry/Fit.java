package org.tilewright.registry;

/** How a node sizes itself along an axis that nothing else controls. */
public enum Fit {
    /** It keeps the size that it was given. */
    OFF,
    MIN,
    PREFERRED,
    /** It keeps that size as far as min and max allow. */
    CLAMPED;

    /** Not API. */
    public double apply(Sizes sizes, double given) {
        return switch (this) {
            case OFF -> given;
            case MIN -> sizes.min();
            case PREFERRED -> sizes.preferred();
            case CLAMPED -> Math.max(sizes.min(), Math.min(given, sizes.max()));
        };
    }
}
