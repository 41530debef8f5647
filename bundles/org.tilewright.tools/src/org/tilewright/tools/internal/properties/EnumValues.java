package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.CustomType;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;

/** Reads and writes the values of one enum. A value may be stored as the enum no longer is, or name what it no longer has. */
record EnumValues(CustomType.EnumType type) {
    /** Empty unless the value is of an enum that the project has. */
    static Optional<EnumValues> of(PropertyValue value, Project project) {
        return project.types().stream()
                .filter(type -> value instanceof PropertyValue.Scalar
                        && !value.customType().isEmpty()
                        && type.name().equals(value.customType()))
                .filter(CustomType.EnumType.class::isInstance)
                .map(type -> new EnumValues((CustomType.EnumType) type))
                .findFirst();
    }

    PropertyValue blank() {
        return stored(type.flags() ? List.of() : type.values().stream().limit(1).toList());
    }

    /** A number that stands for no value is its own name. */
    List<String> namesIn(PropertyValue value) {
        PropertyValue.Scalar scalar = (PropertyValue.Scalar) value;
        String text = scalar.text();
        if (scalar.kind() != PropertyValue.Kind.INT || !text.matches("-?\\d{1,10}")) {
            return text.isEmpty() ? List.of() : type.flags() ? List.of(text.split(",", -1)) : List.of(text);
        }
        long number = Long.parseLong(text);
        List<String> known = type.values();
        if (!type.flags()) {
            return List.of(number >= 0 && number < known.size() ? known.get((int) number) : text);
        }
        return IntStream.range(0, Integer.SIZE)
                .filter(bit -> (number >> bit & 1) != 0)
                .mapToObj(bit -> bit < known.size() ? known.get(bit) : String.valueOf(1 << bit))
                .toList();
    }

    /** A name, or flags with commas between them. */
    PropertyValue parsed(String label, String typed) {
        List<String> names = type.flags()
                ? Stream.of(typed.split(","))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .toList()
                : List.of(typed);
        names.forEach(name -> Values.indexAmong(label, type.values(), name));
        return stored(names);
    }

    /** Flags that the enum does not know are kept. */
    PropertyValue withFlag(PropertyValue value, String flag, boolean on) {
        List<String> names = new ArrayList<>(namesIn(value));
        if (names.contains(flag) == on) {
            return value;
        }
        if (on) {
            names.add(flag);
        } else {
            names.removeIf(flag::equals);
        }
        return stored(names);
    }

    /** In the enum's order, and then those that it does not know. */
    PropertyValue stored(List<String> names) {
        List<String> known = type.values();
        if (type.storedAsInt()) {
            int number = names.stream().mapToInt(this::numberOf).reduce(0, (one, other) -> one | other);
            return new PropertyValue.Scalar(PropertyValue.Kind.INT, String.valueOf(number), type.name());
        }
        String text = Stream.concat(known.stream().filter(names::contains), names.stream())
                .distinct()
                .collect(Collectors.joining(","));
        return new PropertyValue.Scalar(PropertyValue.Kind.STRING, text, type.name());
    }

    private int numberOf(String name) {
        int index = type.values().indexOf(name);
        if (index < 0) {
            return name.matches("-?\\d{1,10}") ? (int) Long.parseLong(name) : 0;
        }
        return type.flags() ? 1 << index : index;
    }
}
