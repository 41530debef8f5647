package org.tilewright.model.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tilewright.model.CustomData;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** Visits property values at any depth. */
public final class NestedValues {
    private NestedValues() {}

    /** A copy with every value changed, each class and list after what it holds. */
    public static PropertySet changed(PropertySet properties, UnaryOperator<PropertyValue> change) {
        Map<String, PropertyValue> byName = new LinkedHashMap<>(properties.byName());
        byName.replaceAll((name, value) -> changed(value, change));
        return new PropertySet(byName);
    }

    public static CustomData changed(CustomData custom, UnaryOperator<PropertyValue> change) {
        return new CustomData(custom.className(), changed(custom.properties(), change));
    }

    /** With references to these objects leading to their new ids. */
    public static CustomData withObjectIds(CustomData custom, Map<Integer, Integer> ids) {
        return changed(
                custom,
                value -> objectIdOf(value)
                        .map(ids::get)
                        .filter(id -> id > 0)
                        .<PropertyValue>map(id ->
                                new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, id.toString(), value.customType()))
                        .orElse(value));
    }

    public static Stream<PropertyValue> allIn(PropertySet properties) {
        return properties.byName().values().stream().flatMap(NestedValues::withParts);
    }

    /** Empty unless the value is an object's id. */
    public static Optional<Integer> objectIdOf(PropertyValue value) {
        return value instanceof PropertyValue.Scalar scalar
                        && scalar.kind() == PropertyValue.Kind.OBJECT
                        && scalar.text().matches("\\d{1,9}")
                ? Optional.of(Integer.valueOf(scalar.text()))
                : Optional.empty();
    }

    private static Stream<PropertyValue> withParts(PropertyValue value) {
        Stream<PropertyValue> parts = value instanceof PropertyValue.Members set
                ? allIn(set.members())
                : value instanceof PropertyValue.Items list
                        ? list.items().stream().flatMap(NestedValues::withParts)
                        : Stream.empty();
        return Stream.concat(Stream.of(value), parts);
    }

    private static PropertyValue changed(PropertyValue value, UnaryOperator<PropertyValue> change) {
        if (value instanceof PropertyValue.Members set) {
            return change.apply(new PropertyValue.Members(changed(set.members(), change), set.customType()));
        }
        return change.apply(
                value instanceof PropertyValue.Items list
                        ? new PropertyValue.Items(list.items().stream()
                                .map(item -> changed(item, change))
                                .toList())
                        : value);
    }
}
