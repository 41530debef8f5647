package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.Parts;
import org.tilewright.compare.internal.values.TilesetEntry;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Region;
import org.tilewright.model.Shape;
import org.tilewright.model.TileRect;

/** Puts the parts of an asset, and their values, in the user's words. {@code versions} are flat, and the first that has a name gives it. */
record Wording(List<Object> versions) {
    private static final int MOST_CHARACTERS = 60;

    /** Steps of a path that users do not see. */
    private static final Set<String> SILENT = Set.of(
            "info",
            "custom",
            "properties",
            "thing",
            "members",
            "pose",
            "embedded",
            "storage",
            "grid",
            "drawing",
            "object");

    private static final Map<String, String> LISTS = Map.of(
            "byName",
            "property",
            "tiles",
            "tile",
            "wangSets",
            "terrain set",
            "colours",
            "terrain",
            FlatMap.OBJECTS,
            "shape",
            "maps",
            "map",
            "types",
            "type",
            "overrides",
            "own",
            "styles",
            "style",
            "transformations",
            "transformation");
    private static final Map<String, String> FIELDS = Map.of(
            "className",
            "class",
            "parent",
            "place in the layers",
            "link",
            "file",
            "argb",
            "colour",
            "instance",
            "template");
    private static final Set<String> COLOURS = Set.of("tint", "colour", "background", "argb");

    /** As in: Object 7 "gate", property "key". */
    String subjectOf(List<Object> path) {
        List<String> words = new ArrayList<>();
        int step = 0;
        if (versions.get(0) instanceof FlatMap && path.size() > 1 && path.get(1) instanceof Integer id) {
            words.add(thingCalled((String) path.get(0), id));
            step = 2;
        }
        while (step < path.size()) {
            String name = String.valueOf(path.get(step++));
            if (LISTS.containsKey(name) && step < path.size()) {
                words.add(LISTS.get(name) + " " + textOf(path.get(step++)));
            } else if (!SILENT.contains(name)) {
                words.add(FIELDS.getOrDefault(
                        name, name.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT)));
            }
        }
        String subject = words.isEmpty() ? "The whole file" : String.join(", ", words);
        return subject.substring(0, 1).toUpperCase(Locale.ROOT) + subject.substring(1);
    }

    /** "" for what is too much for a line. */
    String valueAt(List<Object> path, Object value) {
        Object field = path.isEmpty() ? "" : path.get(path.size() - 1);
        if (value instanceof Integer number && COLOURS.contains(String.valueOf(field))) {
            return String.format(Locale.ROOT, "#%08x", number);
        }
        if (value instanceof Integer parent && field.equals("parent")) {
            return parent == FlatMap.TOP ? "the top level" : "in " + layerCalled(parent);
        }
        return textOf(value);
    }

    /** Null if that version lacks it. */
    static @Nullable Object partAt(Object flat, List<Object> path) {
        Object part = flat;
        for (Object key : path) {
            // Parts.of would copy a map, which may hold all objects.
            part = part instanceof Map<?, ?> map
                    ? map.get(key)
                    : part != null && Parts.correspond(part, part)
                            ? Parts.of(part).get(key)
                            : null;
        }
        return part;
    }

    /** The layer that a part is in, or 0. */
    int layerOf(List<Object> path) {
        if (objectOf(path) != 0) {
            return first(map -> map.objects().get(objectOf(path)))
                    .map(FlatMap.Held::parent)
                    .orElse(0);
        }
        return idIn(path, FlatMap.LAYERS) + idIn(path, FlatMap.ORDERS);
    }

    int objectOf(List<Object> path) {
        return idIn(path, FlatMap.OBJECTS);
    }

    static String describe(Region cells) {
        TileRect box = cells.bounds();
        return cells.cellCount() == 1
                ? "cell " + box.x() + "," + box.y()
                : cells.cellCount() + " cells from " + box.x() + "," + box.y() + " to " + (box.right() - 1) + ","
                        + (box.bottom() - 1);
    }

    static String homeOf(TilesetEntry tileset) {
        return tileset.link() == null ? "embedded" : quoted(tileset.name());
    }

    /** On one line, and cut short. */
    static String quoted(String text) {
        String shown = text.codePoints()
                .limit(MOST_CHARACTERS)
                .mapToObj(each -> each == '\n' ? "\\n" : Character.isISOControl(each) ? " " : Character.toString(each))
                .collect(Collectors.joining());
        return '"' + shown + (text.codePointCount(0, text.length()) > MOST_CHARACTERS ? "…" : "") + '"';
    }

    private int idIn(List<Object> path, String table) {
        return versions.get(0) instanceof FlatMap
                        && path.size() > 1
                        && path.get(0).equals(table)
                ? (Integer) path.get(1)
                : 0;
    }

    private String thingCalled(String table, int id) {
        return switch (table) {
            case FlatMap.TILESETS -> "tileset " + quoted(tilesetCalled(id));
            case FlatMap.LAYERS -> layerCalled(id);
            case FlatMap.ORDERS -> id == FlatMap.TOP ? "order of layers" : "order in " + layerCalled(id);
            default ->
                "object" + (id > 0 ? " " + id : "")
                        + first(map -> map.objects().get(id))
                                .map(held -> held.thing().name())
                                .filter(name -> !name.isEmpty())
                                .map(name -> " " + quoted(name))
                                .orElse("");
        };
    }

    private String layerCalled(int id) {
        return "layer "
                + quoted(first(map -> map.layers().get(id))
                        .map(held -> held.thing().name())
                        .orElse(""));
    }

    private String tilesetCalled(int slot) {
        return first(map -> map.tilesets().get(slot)).map(TilesetEntry::name).orElse("");
    }

    private String textOf(Object value) {
        if (value instanceof PropertyValue.Scalar scalar) {
            return scalar.kind() == PropertyValue.Kind.STRING || !scalar.text().matches("[\\w#.+-]+")
                    ? quoted(scalar.text())
                    : scalar.text();
        }
        if (value instanceof Long cell) {
            return cell == Cell.EMPTY
                    ? "no tile"
                    : "tile " + Cell.tileId(cell) + " of " + quoted(tilesetCalled(Cell.slot(cell)))
                            + ((cell & Cell.FLAGS) == 0 ? "" : ", flipped");
        }
        if (value instanceof List<?> label && !label.isEmpty() && label.get(0) instanceof Integer) {
            return "terrains " + label.stream().map(String::valueOf).collect(Collectors.joining(","));
        }
        if (value instanceof Shape.Vertex pair) {
            return textOf(pair.x()) + "," + textOf(pair.y());
        }
        if (value instanceof PropertyValue.FileLink file) {
            return textOf(file.link());
        }
        if (value instanceof String || value instanceof Link) {
            return quoted(value instanceof Link link ? link.text() : (String) value);
        }
        return value instanceof Number || value instanceof Boolean || value instanceof Enum
                ? value.toString()
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("\\.0$", "")
                        .replace('_', ' ')
                : "";
    }

    private <T> Optional<T> first(Function<FlatMap, @Nullable T> lookup) {
        return versions.stream()
                .filter(FlatMap.class::isInstance)
                .map(FlatMap.class::cast)
                .flatMap(map -> Stream.ofNullable(lookup.apply(map)))
                .findFirst();
    }
}
