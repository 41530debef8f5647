package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.model.CustomType;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.internal.NestedValues;

/** Changes one of a project's types, and keeps the values in the project that are of it. */
final class TypeChanges {
    private TypeChanges() {}

    static Project replaced(Project project, int index, CustomType next) {
        CustomType old = project.types().get(index);
        UnaryOperator<PropertyValue> follow =
                value -> value.customType().equals(old.name()) ? following(value, old, next) : value;
        List<CustomType> types = ListRows.changed(project.types(), copy -> copy.set(index, next));
        types.replaceAll(type -> type instanceof CustomType.ClassType each
                ? withMembers(each, NestedValues.changed(each.members(), follow))
                : type);
        return project.withTypes(types).withProperties(NestedValues.changed(project.properties(), follow));
    }

    static CustomType.ClassType withMembers(CustomType.ClassType type, PropertySet members) {
        return new CustomType.ClassType(type.id(), type.name(), members, type.colour(), type.filled(), type.usedAs());
    }

    /** Whether the one class is the other, or has a member of it at any depth. */
    static boolean holds(Project project, String outer, String inner, Set<String> seen) {
        return outer.equals(inner)
                || (seen.add(outer)
                        && NestedValues.allIn(project.membersOf(outer))
                                .anyMatch(member -> member instanceof PropertyValue.Members
                                        && holds(project, member.customType(), inner, seen)));
    }

    private static PropertyValue following(PropertyValue value, CustomType old, CustomType next) {
        if (value instanceof PropertyValue.Members set && old instanceof CustomType.ClassType) {
            return new PropertyValue.Members(set.members(), next.name());
        }
        if (!(value instanceof PropertyValue.Scalar scalar
                && old instanceof CustomType.EnumType before
                && next instanceof CustomType.EnumType after)) {
            return value;
        }
        // A name that has gone while the list kept its length was renamed.
        boolean sameLength = before.values().size() == after.values().size();
        List<String> names = new EnumValues(before)
                .namesIn(value).stream()
                        .map(name -> sameLength
                                        && before.values().contains(name)
                                        && !after.values().contains(name)
                                ? after.values().get(before.values().indexOf(name))
                                : name)
                        .filter(name -> after.values().contains(name)
                                || !before.values().contains(name))
                        .limit(after.flags() ? Long.MAX_VALUE : 1)
                        .toList();
        if (scalar.text().isEmpty() && !after.storedAsInt()) {
            return new PropertyValue.Scalar(PropertyValue.Kind.STRING, "", after.name());
        }
        return names.isEmpty() ? new EnumValues(after).blank() : new EnumValues(after).stored(names);
    }
}
