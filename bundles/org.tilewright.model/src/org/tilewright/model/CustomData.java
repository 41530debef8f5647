package org.tilewright.model;

/** What users attach to a map, layer, object, tile or terrain: the name of a class, or "", and properties. */
public record CustomData(String className, PropertySet properties) {
    public static final CustomData NONE = new CustomData("", PropertySet.NONE);

    /** This, with what it lacks taken from {@code inherited}. */
    public CustomData over(CustomData inherited) {
        return new CustomData(
                className.isEmpty() ? inherited.className : className, properties.over(inherited.properties));
    }
}
