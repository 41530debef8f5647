package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** A type that a new property may have, and the value that it starts with. */
public record PropertyType(String name, PropertyValue blank) {
    private static final List<PropertyValue> BUILT_IN = List.of(
            new PropertyValue.Scalar(PropertyValue.Kind.STRING, ""),
            new PropertyValue.Scalar(PropertyValue.Kind.INT, "0"),
            new PropertyValue.Scalar(PropertyValue.Kind.FLOAT, "0"),
            new PropertyValue.Scalar(PropertyValue.Kind.BOOL, "false"),
            new PropertyValue.Scalar(PropertyValue.Kind.COLOR, ""),
            new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, "0"));

    /** Tiled's own, and then the project's enums and those of its classes that a property may have. */
    static List<PropertyType> allIn(Surroundings around) {
        List<PropertyValue> blanks = new ArrayList<>(BUILT_IN);
        blanks.add(new PropertyValue.FileLink(new Link("", around.folder())));
        blanks.add(new PropertyValue.Items(List.of()));
        for (CustomType type : around.project().types()) {
            if (type instanceof CustomType.EnumType choices) {
                blanks.add(new EnumValues(choices).blank());
            } else if (((CustomType.ClassType) type).usedAs().contains("property")) {
                blanks.add(new PropertyValue.Members(PropertySet.NONE, type.name()));
            }
        }
        return blanks.stream()
                .map(blank -> new PropertyType(nameOf(blank), blank))
                .toList();
    }

    /** In the words of Tiled and its files. */
    static String nameOf(PropertyValue value) {
        if (!value.customType().isEmpty()) {
            return value.customType();
        }
        if (value instanceof PropertyValue.Scalar scalar) {
            return scalar.kind().name().toLowerCase(Locale.ROOT);
        }
        if (value instanceof PropertyValue.FileLink) {
            return "file";
        }
        return value instanceof PropertyValue.Items ? "list" : "class";
    }
}
