package org.tilewright.model;

/**
 * What every kind of layer has.
 *
 * @param id unique in its map, and negative if the file gave it none of its own
 * @param tint ARGB, white for none
 * @param offsetX in pixels
 * @param parallaxX 1 moves with the map, and 0 stays with the view
 */
public record LayerInfo(
        int id,
        String name,
        boolean visible,
        boolean locked,
        double opacity,
        int tint,
        double offsetX,
        double offsetY,
        double parallaxX,
        double parallaxY,
        BlendMode blend,
        CustomData custom) {
    public static final int NO_TINT = 0xFFFF_FFFF;

    public static LayerInfo named(int id, String name) {
        return new LayerInfo(id, name, true, false, 1, NO_TINT, 0, 0, 1, 1, BlendMode.NORMAL, CustomData.NONE);
    }

    public LayerInfo withId(int newId) {
        return new LayerInfo(
                newId, name, visible, locked, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withName(String newName) {
        return new LayerInfo(
                id, newName, visible, locked, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withVisible(boolean newVisible) {
        return new LayerInfo(
                id, name, newVisible, locked, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withLocked(boolean newLocked) {
        return new LayerInfo(
                id, name, visible, newLocked, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withOpacity(double newOpacity) {
        return new LayerInfo(
                id, name, visible, locked, newOpacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withOffset(double x, double y) {
        return new LayerInfo(id, name, visible, locked, opacity, tint, x, y, parallaxX, parallaxY, blend, custom);
    }

    public LayerInfo withParallax(double x, double y) {
        return new LayerInfo(id, name, visible, locked, opacity, tint, offsetX, offsetY, x, y, blend, custom);
    }

    public LayerInfo withCustom(CustomData newCustom) {
        return new LayerInfo(
                id, name, visible, locked, opacity, tint, offsetX, offsetY, parallaxX, parallaxY, blend, newCustom);
    }

    /** These values as they take effect inside {@code group}. Not API. */
    public LayerInfo within(LayerInfo group) {
        int bothTints = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            bothTints |= Math.round(((tint >>> shift) & 0xFF) * ((group.tint >>> shift) & 0xFF) / 255f) << shift;
        }
        return new LayerInfo(
                id,
                name,
                visible && group.visible,
                locked || group.locked,
                opacity * group.opacity,
                bothTints,
                offsetX + group.offsetX,
                offsetY + group.offsetY,
                parallaxX * group.parallaxX,
                parallaxY * group.parallaxY,
                blend,
                custom);
    }
}
