package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tilewright.project.Place;

/**
 * Something that a search has found, and where.
 *
 * @param facts what the text says, for programs: numbers and lists of them, by name
 */
public record Hit(Path file, Place place, String text, Map<String, Object> facts) {
    private static final String TILES = "tiles";

    public Hit(Path file, Place place, String text) {
        this(file, place, text, Map.of());
    }

    static Hit ofTiles(Path file, Place place, String text, List<Integer> ids) {
        return new Hit(file, place, text, Map.of(TILES, ids));
    }

    /** The ids of those that it is about, if it is about a tileset. */
    public Set<Integer> tiles() {
        return facts.get(TILES) instanceof List<?> ids
                ? ids.stream().map(Integer.class::cast).collect(Collectors.toSet())
                : Set.of();
    }
}
