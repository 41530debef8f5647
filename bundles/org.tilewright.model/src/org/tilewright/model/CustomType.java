package org.tilewright.model;

import java.util.List;

/** A type that a project defines for properties. */
public sealed interface CustomType {
    int id();

    String name();

    /** With {@code flags}, a property may have several of the values. */
    record EnumType(int id, String name, List<String> values, boolean storedAsInt, boolean flags)
            implements CustomType {
        public EnumType {
            values = List.copyOf(values);
        }
    }

    /**
     * Members with their defaults.
     *
     * @param colour ARGB
     * @param usedAs what may have this class, in Tiled's words: "property", "map", "object" and so on
     */
    record ClassType(int id, String name, PropertySet members, int colour, boolean filled, List<String> usedAs)
            implements CustomType {
        public static final int USUAL_COLOUR = 0xFFA0_A0A4;

        public ClassType {
            usedAs = List.copyOf(usedAs);
        }
    }
}
