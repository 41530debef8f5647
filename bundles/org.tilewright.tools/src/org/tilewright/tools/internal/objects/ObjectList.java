package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Inheritance;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.tools.internal.maps.Entries;

/**
 * The objects of a map that pass a filter, the top one first, as their templates make them. Any thread.
 *
 * @param entries at most as many as were asked for
 * @param count of all that pass
 */
public record ObjectList(List<Entry> entries, int count) {
    public static final ObjectList NONE = new ObjectList(List.of(), 0);

    /** Each word of the query must be in an object's id, name, class or layer, or in a property's name or value. */
    public static ObjectList of(TileMap map, String query, int most) {
        List<String> words = Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Detaching detaching = Detaching.forObjectsOf(map);
        List<Entry> entries = new ArrayList<>();
        int count = 0;
        List<ObjectLayer> layers = ObjectEdits.layersOf(map);
        for (int i = layers.size() - 1; i >= 0; i--) {
            List<MapObject> objects = layers.get(i).objects();
            for (int j = objects.size() - 1; j >= 0; j--) {
                MapObject own = objects.get(j);
                MapObject shown = detaching.detach(own);
                String className =
                        shown.custom().over(Inheritance.fromTile(own, map)).className();
                Entry entry = new Entry(shown, className, layers.get(i).name(), own.instance() != null);
                if ((words.isEmpty() || words.stream().allMatch(entry.searchText()::contains)) && count++ < most) {
                    entries.add(entry);
                }
            }
        }
        return new ObjectList(entries, count);
    }

    /** One object, and the name of its layer. */
    public record Entry(MapObject shown, String className, String layer, boolean instance) {
        /** As in "Ellipse". */
        public String kind() {
            if (shown.tile() != Cell.EMPTY) {
                return "Tile";
            }
            if (shown.shape() instanceof Shape.Plain plain) {
                return Entries.nameOf(plain);
            }
            return shown.shape() instanceof Shape.Outline outline
                    ? (outline.closed() ? "Polygon" : "Polyline")
                    : "Text";
        }

        /** As in "#7 gate (Door)". */
        public String title() {
            return "#" + shown.id() + " " + (shown.name().isEmpty() ? kind() : shown.name())
                    + (className.isEmpty() ? "" : " (" + className + ")");
        }

        private String searchText() {
            PropertySet properties = shown.custom().properties();
            return Stream.of(
                            Stream.of(title(), kind(), layer),
                            properties.byName().keySet().stream(),
                            NestedValues.allIn(properties).map(Entry::textOf))
                    .flatMap(texts -> texts)
                    .collect(Collectors.joining(" "))
                    .toLowerCase(Locale.ROOT);
        }

        private static String textOf(PropertyValue value) {
            if (value instanceof PropertyValue.FileLink file) {
                return file.link().text();
            }
            return value instanceof PropertyValue.Scalar scalar ? scalar.text() : "";
        }
    }
}
