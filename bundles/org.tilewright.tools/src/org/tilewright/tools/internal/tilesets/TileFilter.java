package org.tilewright.tools.internal.tilesets;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;

/**
 * Picks tiles by words, all of which must match, in any case. A word matches a tile's id, or a part of its class, of its
 * image's name, or of a property's name or value. {@code name=value} matches one property, and {@code class=value} the class.
 */
public record TileFilter(String query) {
    public static final TileFilter ALL = new TileFilter("");

    /** Ascending. */
    public int[] idsIn(Tileset tileset) {
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(lower(query).replaceAll("\\s*=\\s*", "="))
                .filter(word -> !word.isEmpty())
                .toList();
        return IntStream.range(0, tileset.tiles().count())
                .map(tileset.tiles()::idAt)
                .filter(id -> words.stream().allMatch(word -> matches(word, id, tileset.infoOf(id))))
                .toArray();
    }

    private static boolean matches(String word, int id, TileInfo tile) {
        int equals = word.indexOf('=');
        if (equals >= 0) {
            String name = word.substring(0, equals);
            String value = word.substring(equals + 1);
            return Stream.concat(
                            Stream.of(Map.entry("class", lower(tile.custom().className()))),
                            flattened(tile.custom().properties()))
                    .anyMatch(each -> each.getKey().equals(name)
                            && (value.isEmpty()
                                    ? !each.getValue().isEmpty()
                                    : each.getValue().equals(value)));
        }
        return word.equals(String.valueOf(id))
                || lower(tile.custom().className()).contains(word)
                || (tile.image() != null
                        && lower(String.valueOf(tile.image().image().file().getFileName()))
                                .contains(word))
                || flattened(tile.custom().properties())
                        .anyMatch(each ->
                                each.getKey().contains(word) || each.getValue().contains(word));
    }

    /** Names and values in lower case, with those of the members and items within them. */
    private static Stream<Map.Entry<String, String>> flattened(PropertySet properties) {
        return properties.byName().entrySet().stream()
                .flatMap(each -> flattened(lower(each.getKey()), each.getValue()));
    }

    private static Stream<Map.Entry<String, String>> flattened(String name, PropertyValue value) {
        if (value instanceof PropertyValue.Members set) {
            return Stream.concat(Stream.of(Map.entry(name, lower(set.customType()))), flattened(set.members()));
        }
        if (value instanceof PropertyValue.Items list) {
            return Stream.concat(
                    Stream.of(Map.entry(name, "")), list.items().stream().flatMap(item -> flattened(name, item)));
        }
        String text = value instanceof PropertyValue.Scalar scalar
                ? scalar.text()
                : ((PropertyValue.FileLink) value).link().text();
        return Stream.of(Map.entry(name, lower(text)));
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
