package org.tilewright.model;

import java.util.List;

/** Maps that lie side by side. Places and sizes are pixels. */
public record World(List<PlacedMap> maps, List<NamePattern> patterns, boolean onlyAdjacentShown, PropertySet properties)
        implements Asset {
    public World {
        maps = List.copyOf(maps);
        patterns = List.copyOf(patterns);
    }

    /** A size of 0 is not known. */
    public record PlacedMap(Link map, int x, int y, int width, int height) {}

    /** Places each map beside the world's file whose name has two numbers that the expression captures. */
    public record NamePattern(
            String expression,
            int multiplierX,
            int multiplierY,
            int offsetX,
            int offsetY,
            int mapWidth,
            int mapHeight) {}
}
