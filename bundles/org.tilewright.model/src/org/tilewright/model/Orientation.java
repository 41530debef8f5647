package org.tilewright.model;

import java.util.Locale;

/** How a map's cells are arranged on the screen. */
public enum Orientation {
    ORTHOGONAL,
    ISOMETRIC,
    STAGGERED,
    HEXAGONAL,
    OBLIQUE;

    /** Not API. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
