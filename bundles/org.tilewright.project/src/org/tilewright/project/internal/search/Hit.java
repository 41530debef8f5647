package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.Map;
import org.tilewright.project.Place;

/**
 * Something that a search has found, and where.
 *
 * @param facts what the text says, for programs: numbers and lists of them, by name
 */
public record Hit(Path file, Place place, String text, Map<String, Object> facts) {
    public Hit(Path file, Place place, String text) {
        this(file, place, text, Map.of());
    }
}
