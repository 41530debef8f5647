package org.tilewright.model;

/**
 * What every kind of layer has. The id is unique in its map, the tint is ARGB (white for none), and offsets are in
 * pixels.
 */
public record LayerInfo(
        int id,
        String name,
        boolean visible,
        boolean locked,
        double opacity,
        int tint,
        double offsetX,
        double offsetY) {
    public static final int NO_TINT = 0xFFFF_FFFF;

    public static LayerInfo named(int id, String name) {
        return new LayerInfo(id, name, true, false, 1, NO_TINT, 0, 0);
    }

    public LayerInfo withVisible(boolean newVisible) {
        return new LayerInfo(id, name, newVisible, locked, opacity, tint, offsetX, offsetY);
    }

    /** These values as they take effect inside {@code group}. */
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
                offsetY + group.offsetY);
    }
}
