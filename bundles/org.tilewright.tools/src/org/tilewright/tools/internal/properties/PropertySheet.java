package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.stream.Stream;

/** The rows for a map, or for some layers, objects or tiles, a tileset or a type. Make a new one after each change. */
public record PropertySheet(String title, List<Row> rows, Surroundings around) {
    public static PropertySheet of(String title, List<Row> attributes, CustomRows<?> custom) {
        return new PropertySheet(
                title,
                Stream.concat(attributes.stream(), custom.rows().stream()).toList(),
                custom.around());
    }
}
