package org.tilewright.formats.tiled.internal.json;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.Shape;

/** A JSON value as it is to be written. */
sealed interface JsonDraft {
    /** A string, a number, a boolean, a vertex, or a list of these. */
    static JsonDraft of(Object value) {
        if (value instanceof JsonDraft draft) {
            return draft;
        }
        if (value instanceof Number number) {
            return new Literal(Spelling.number(number.doubleValue()));
        }
        if (value instanceof Shape.Vertex vertex) {
            return new Members().with("x", vertex.x()).with("y", vertex.y());
        }
        if (value instanceof List<?> list) {
            return new Items(list.stream().map(JsonDraft::of).toList());
        }
        return value instanceof Boolean ? new Literal(value.toString()) : new Text(value.toString());
    }

    /** An object. Its {@code key} is that of a {@link Draft}. */
    record Members(SortedMap<String, JsonDraft> byName, String key) implements JsonDraft {
        Members() {
            this("");
        }

        Members(String key) {
            this(new TreeMap<>(), key);
        }

        Members with(String name, Object value) {
            byName.put(name, JsonDraft.of(value));
            return this;
        }

        /** Leaves out an empty list. */
        Members withAny(String name, List<? extends JsonDraft> items) {
            return items.isEmpty() ? this : with(name, items);
        }
    }

    /** An array. */
    record Items(List<JsonDraft> items) implements JsonDraft {}

    /** A string. */
    record Text(String text) implements JsonDraft {}

    /** A number or a boolean, as it is spelled. */
    record Literal(String text) implements JsonDraft {}

    /** Layer data: an array, or a string in base64. */
    record Cells(Block block) implements JsonDraft {}
}
