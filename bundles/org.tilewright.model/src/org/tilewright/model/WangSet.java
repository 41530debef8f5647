package org.tilewright.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Terrains, and which of them each tile has along its sides and at its corners.
 *
 * @param iconTile a tile's id, or -1
 * @param tiles by tile id, in the order of the file: eight numbers clockwise from the top, each 0 for none or a place
 *     in {@code colours} counted from 1
 */
public record WangSet(
        String name,
        Kind kind,
        int iconTile,
        List<Colour> colours,
        Map<Integer, List<Integer>> tiles,
        CustomData custom) {
    /** The sides and corners of a tile. */
    public static final int POSITIONS = 8;

    public WangSet {
        colours = List.copyOf(colours);
        tiles = Collections.unmodifiableMap(new LinkedHashMap<>(tiles));
    }

    /** Which positions a set labels. */
    public enum Kind {
        CORNER,
        EDGE,
        MIXED
    }

    /** One terrain, shown in an ARGB colour. */
    public record Colour(String name, int argb, int iconTile, double probability, CustomData custom) {}
}
