package org.tilewright.tools.internal.properties;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.Link;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.internal.Detaching;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.ObjectList;

/** Turns the values of custom properties into text, and what is typed into values. */
record Values(Surroundings around) {
    /** Beyond these, a float is written with an exponent. */
    private static final double LEAST_PLAIN = 1e-9;

    private static final double MOST_PLAIN = 1e18;

    static boolean isTicked(String label, String typed) {
        return indexAmong(label, List.of("false", "true"), typed) == 1;
    }

    static int indexAmong(String label, List<String> names, String typed) {
        if (!names.contains(typed)) {
            throw new IllegalArgumentException(label + " must be one of " + String.join(", ", names));
        }
        return names.indexOf(typed);
    }

    Optional<EnumValues> enumOf(PropertyValue value) {
        return EnumValues.of(value, around.project());
    }

    Row.Editor editorOf(PropertyValue value) {
        if (!(value instanceof PropertyValue.Scalar scalar)) {
            return value instanceof PropertyValue.FileLink ? Row.Editor.FILE : Row.Editor.NONE;
        }
        return enumOf(value)
                .map(known -> known.type().flags() ? Row.Editor.NONE : Row.Editor.CHOICE)
                .orElse(
                        switch (scalar.kind()) {
                            case STRING -> Row.Editor.TEXT;
                            case INT, FLOAT -> Row.Editor.LINE;
                            case BOOL -> Row.Editor.CHECK;
                            case COLOR -> Row.Editor.COLOUR;
                            case OBJECT -> Row.Editor.OBJECT;
                        });
    }

    String textOf(PropertyValue value) {
        if (value instanceof PropertyValue.Scalar scalar) {
            return enumOf(value)
                    .map(known -> String.join(", ", known.namesIn(value)))
                    .orElse(scalar.text());
        }
        if (value instanceof PropertyValue.FileLink file) {
            return file.link().seenFrom(around.folder()).text();
        }
        return value instanceof PropertyValue.Items list
                ? Texts.counted(list.items().size(), "item")
                : value.customType();
    }

    /** For the text of an object property. */
    String describeObject(String id) {
        if (id.isEmpty() || id.equals("0")) {
            return "None";
        }
        return around.map()
                .map(map ->
                        ObjectEdits.find(map, id.matches("\\d{1,9}") ? Set.of(Integer.valueOf(id)) : Set.of()).stream()
                                .map(Detaching.forObjectsOf(map)::detach)
                                .map(shown -> new ObjectList.Entry(
                                                shown, shown.custom().className(), "", false)
                                        .title())
                                .findFirst()
                                .orElse("#" + id + " (missing)"))
                .orElse("#" + id);
    }

    /** Of the same type as {@code old}. */
    PropertyValue parsed(String label, PropertyValue old, String typed) {
        if (old instanceof PropertyValue.FileLink) {
            return new PropertyValue.FileLink(new Link(typed, around.folder()));
        }
        if (!(old instanceof PropertyValue.Scalar scalar)) {
            throw new IllegalArgumentException(
                    label + " is a " + PropertyType.nameOf(old) + ": change the rows inside it");
        }
        return enumOf(old)
                .map(known -> known.parsed(label, typed))
                .orElseGet(() -> new PropertyValue.Scalar(
                        scalar.kind(), spelled(label, scalar.kind(), typed), scalar.customType()));
    }

    private String spelled(String label, PropertyValue.Kind kind, String typed) {
        return switch (kind) {
            case STRING -> typed;
            case INT -> String.valueOf(Entries.whole(label, typed, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case FLOAT -> spelledFloat(label, typed);
            case BOOL -> String.valueOf(isTicked(label, typed));
            case COLOR -> typed.isBlank() ? "" : "#" + HexFormat.of().toHexDigits(Entries.colour(label, typed, 0));
            case OBJECT -> String.valueOf(objectId(typed));
        };
    }

    /** Tiled writes large and small ones with an exponent, so one may be typed. */
    private static String spelledFloat(String label, String typed) {
        String[] parts = typed.strip().split("[eE](?=[-+]?\\d+$)", 2);
        double number = Entries.parsed(parts[0])
                .map(plain -> parts.length == 1 ? plain : Double.valueOf(parts[0].replace(',', '.') + "e" + parts[1]))
                .filter(Double::isFinite)
                .orElseThrow(() -> new IllegalArgumentException(label + " must be a number, such as 1.5"));
        boolean plain = number == 0 || (Math.abs(number) >= LEAST_PLAIN && Math.abs(number) < MOST_PLAIN);
        return plain ? Entries.spelled(number) : String.valueOf(number).toLowerCase(Locale.ROOT);
    }

    private int objectId(String typed) {
        int id = typed.isBlank() ? 0 : Entries.whole("An object's id", typed.replace("#", ""), 0, Integer.MAX_VALUE);
        if (id != 0
                && around.map()
                        .filter(map -> ObjectEdits.find(map, Set.of(id)).isEmpty())
                        .isPresent()) {
            throw new IllegalArgumentException("The map has no object with the id " + id);
        }
        return id;
    }
}
