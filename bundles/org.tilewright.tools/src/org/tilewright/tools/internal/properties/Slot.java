package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/**
 * One property, member or item of one thing.
 *
 * @param own null if the thing does not set it
 * @param given what it inherits, the strongest first
 */
record Slot(Project project, @Nullable PropertyValue own, List<Given<PropertyValue>> given) {
    /** Empty if the thing has no such property. */
    Optional<PropertyValue> shown() {
        return Optional.ofNullable(own).or(() -> given.stream().findFirst().map(Given::value));
    }

    Origin origin() {
        return Origin.of(own != null, given.stream().findFirst().map(Given::source));
    }

    /** Of a value of a class: those that are set or inherited. */
    Stream<String> memberNames() {
        return Stream.concat(Stream.of(ownMembers()), givenMembers().map(Given::value))
                .flatMap(set -> set.byName().keySet().stream());
    }

    /** A member by its name, or an item by its index. */
    Slot at(Object step) {
        if (step instanceof Integer index) {
            Optional<PropertyValue> item = items().stream().skip(index).findFirst();
            return own != null
                    ? new Slot(project, item.orElse(null), List.of())
                    : new Slot(
                            project,
                            null,
                            item.map(value -> new Given<>(origin().source(), value)).stream()
                                    .toList());
        }
        return new Slot(
                project,
                ownMembers().byName().get(step),
                givenMembers()
                        .flatMap(set -> Stream.ofNullable(set.value().byName().get(step))
                                .map(value -> new Given<>(set.source(), value)))
                        .toList());
    }

    /** None unless it is a list. */
    List<PropertyValue> items() {
        return shown().orElse(null) instanceof PropertyValue.Items list ? list.items() : List.of();
    }

    PropertySet ownMembers() {
        return own instanceof PropertyValue.Members set ? set.members() : PropertySet.NONE;
    }

    /**
     * Its own value once the slot at the end of {@code path} has what {@code change} gives; empty is none. Of a class just
     * that member is set, whereas an inherited list becomes the thing's own as a whole.
     */
    Optional<PropertyValue> with(List<Object> path, Function<Slot, Optional<PropertyValue>> change) {
        if (path.isEmpty()) {
            return change.apply(this);
        }
        List<Object> rest = path.subList(1, path.size());
        if (path.get(0) instanceof Integer index && index < items().size()) {
            List<PropertyValue> items = new ArrayList<>(items());
            new Slot(project, items.remove((int) index), List.of())
                    .with(rest, change)
                    .ifPresent(item -> items.add(index, item));
            return Optional.of(new PropertyValue.Items(items));
        }
        if (path.get(0) instanceof String name && shown().orElse(null) instanceof PropertyValue.Members set) {
            Optional<PropertyValue> member = at(name).with(rest, change);
            if (!member.equals(Optional.ofNullable(at(name).own))) {
                PropertySet members = member.map(value -> ownMembers().with(name, value))
                        .orElseGet(() -> without(ownMembers(), name));
                boolean overridesNothing =
                        members.byName().isEmpty() && !given.isEmpty() && isOf(set.customType(), given.get(0));
                return overridesNothing
                        ? Optional.empty()
                        : Optional.of(new PropertyValue.Members(members, set.customType()));
            }
        }
        return Optional.ofNullable(own);
    }

    static PropertySet without(PropertySet properties, String name) {
        Map<String, PropertyValue> rest = new LinkedHashMap<>(properties.byName());
        rest.remove(name);
        return new PropertySet(rest);
    }

    private Stream<Given<PropertySet>> givenMembers() {
        if (!(shown().orElse(null) instanceof PropertyValue.Members set)) {
            return Stream.empty();
        }
        String className = set.customType();
        return Stream.concat(
                given.stream()
                        .filter(each -> isOf(className, each))
                        .map(each -> new Given<>(each.source(), ((PropertyValue.Members) each.value()).members())),
                Stream.of(new Given<>("class " + className, project.membersOf(className))));
    }

    private static boolean isOf(String className, Given<PropertyValue> given) {
        return given.value() instanceof PropertyValue.Members set
                && set.customType().equals(className);
    }
}
