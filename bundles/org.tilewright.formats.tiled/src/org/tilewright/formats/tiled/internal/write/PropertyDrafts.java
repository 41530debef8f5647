package org.tilewright.formats.tiled.internal.write;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** Drafts custom properties. */
public final class PropertyDrafts {
    private PropertyDrafts() {}

    /** Null if there are none. Links are to start from {@code folder}. */
    public static @Nullable Draft of(PropertySet properties, Path folder) {
        Draft all = new Draft("properties");
        properties
                .byName()
                .forEach((name, value) ->
                        all.add(fill(new Draft("property").keyed(name).set("name", name), value, folder)));
        return all.unlessEmpty();
    }

    private static Draft fill(Draft draft, PropertyValue value, Path folder) {
        draft.unless("type", typeOf(value), "string").unless("propertytype", value.customType(), "");
        if (value instanceof PropertyValue.Members set) {
            return draft.add(of(set.members(), folder));
        }
        if (value instanceof PropertyValue.Items list) {
            return draft.addAll(list.items().stream().map(item -> fill(new Draft("item"), item, folder)));
        }
        if (value instanceof PropertyValue.FileLink file) {
            return draft.set("value", file.link().seenFrom(folder).text());
        }
        String text = ((PropertyValue.Scalar) value).text();
        // Readers drop content that is all white space.
        return text.contains("\n") && !text.isBlank() ? draft.withText(text) : draft.set("value", text);
    }

    public static String typeOf(PropertyValue value) {
        if (value instanceof PropertyValue.Scalar scalar) {
            return Spelling.word(scalar.kind());
        }
        if (value instanceof PropertyValue.FileLink) {
            return "file";
        }
        return value instanceof PropertyValue.Members ? "class" : "list";
    }
}
