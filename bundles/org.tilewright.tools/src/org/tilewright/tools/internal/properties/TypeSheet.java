package org.tilewright.tools.internal.properties;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.CustomData;
import org.tilewright.model.CustomType;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;

/** The definition of one of a project's classes or enums. */
final class TypeSheet {
    static final List<String> USES =
            List.of("property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset", "project");
    private static final List<String> USE_LABELS =
            List.of("Property", "Map", "Layer", "Object", "Tile", "Tileset", "Terrain", "Terrain set", "Project");
    /** The bits of a positive int. */
    private static final int MOST_FLAGS = 31;

    private final Surroundings around;
    private final Things<CustomType> type;

    TypeSheet(Things<Project> project, int index, Surroundings around) {
        this.around = around;
        type = project.parts(
                each -> each.types().get(index), (each, next) -> TypeChanges.replaced(each, index, checked(next)));
    }

    PropertySheet sheet() {
        return type.all().get(0) instanceof CustomType.EnumType
                ? ofEnum(type.parts(CustomType.EnumType.class::cast, (old, next) -> next))
                : ofClass(type.parts(CustomType.ClassType.class::cast, (old, next) -> next));
    }

    private PropertySheet ofClass(Things<CustomType.ClassType> types) {
        Attributes<CustomType.ClassType> rows = new Attributes<>(types);
        rows.text(
                "Name",
                Row.Editor.LINE,
                CustomType::name,
                (old, name) -> new CustomType.ClassType(
                        old.id(), freeName(name), old.members(), old.colour(), old.filled(), old.usedAs()));
        rows.paint(
                        "Colour",
                        CustomType.ClassType.USUAL_COLOUR,
                        CustomType.ClassType::colour,
                        (old, argb) -> new CustomType.ClassType(
                                old.id(), old.name(), old.members(), argb, old.filled(), old.usedAs()))
                .noted("Of the outlines of its objects");
        Attributes<List<String>> uses = new Attributes<>(types.parts(
                CustomType.ClassType::usedAs,
                (old, next) -> new CustomType.ClassType(
                        old.id(), old.name(), old.members(), old.colour(), old.filled(), next)));
        for (String use : USES) {
            uses.check(
                    USE_LABELS.get(USES.indexOf(use)),
                    all -> all.contains(use),
                    (all, on) -> Stream.concat(USES.stream(), all.stream())
                            .distinct()
                            .filter(each -> each.equals(use) ? on : all.contains(each))
                            .toList());
        }
        rows.fixed(
                        "Use for",
                        each -> uses.rows().stream()
                                .filter(row -> Boolean.parseBoolean(row.text()))
                                .map(Row::label)
                                .collect(Collectors.joining(", ")))
                .containing(uses::rows);
        String own = types.all().get(0).name();
        List<PropertyType> memberTypes = PropertyType.allIn(around).stream()
                .filter(each -> !(each.blank() instanceof PropertyValue.Members)
                        || !TypeChanges.holds(around.project(), each.name(), own, new HashSet<>()))
                .toList();
        new CustomRows<>(
                        around,
                        types,
                        each -> Lineage.of(new CustomData("", each.members())),
                        (each, custom) -> TypeChanges.withMembers(each, custom.properties()))
                .rows("Members", "Member", memberTypes)
                .forEach(rows::add);
        return new PropertySheet("Class", rows.rows(), around);
    }

    private PropertySheet ofEnum(Things<CustomType.EnumType> types) {
        Attributes<CustomType.EnumType> rows = new Attributes<>(types);
        rows.text(
                "Name",
                Row.Editor.LINE,
                CustomType::name,
                (old, name) -> new CustomType.EnumType(
                        old.id(), freeName(name), old.values(), old.storedAsInt(), old.flags()));
        rows.either(
                "Saved as",
                "Name",
                "Number",
                CustomType.EnumType::storedAsInt,
                (old, number) -> new CustomType.EnumType(old.id(), old.name(), old.values(), number, old.flags()));
        rows.check(
                        "Flags",
                        CustomType.EnumType::flags,
                        (old, flags) ->
                                new CustomType.EnumType(old.id(), old.name(), old.values(), old.storedAsInt(), flags))
                .noted("Whether a property may have several of the values");
        Things<List<String>> values = types.parts(
                CustomType.EnumType::values,
                (old, next) -> new CustomType.EnumType(old.id(), old.name(), next, old.storedAsInt(), old.flags()));
        List<String> known = values.all().get(0);
        rows.add(new Row("Values", Row.Editor.HEADING)
                .extendedBy(new Row.Adder(
                        "Value",
                        true,
                        List.of(),
                        (name, unused) -> values.change(
                                "Add Value",
                                all -> ListRows.changed(all, copy -> copy.add(Texts.freeName(name, all::contains)))))));
        boolean flags = types.all().get(0).flags();
        ListRows.of(
                        values,
                        "Value",
                        (index, value) -> new Row(String.valueOf(flags ? 1L << index : index), Row.Editor.LINE)
                                .showing(Optional.of(known.get(index)))
                                .setBy(name -> value.change(
                                        "Rename Value",
                                        old -> Texts.freeName(
                                                name, other -> !other.equals(old) && known.contains(other)))))
                .forEach(rows::add);
        return new PropertySheet("Enum", rows.rows(), around);
    }

    private String freeName(String name) {
        return Texts.freeName(
                name,
                wanted -> !wanted.equals(type.all().get(0).name())
                        && around.project().types().stream()
                                .anyMatch(other -> other.name().equals(wanted)));
    }

    private static CustomType checked(CustomType next) {
        if (next instanceof CustomType.EnumType choices && choices.flags()) {
            if (choices.values().size() > MOST_FLAGS) {
                throw new IllegalArgumentException("There can be " + MOST_FLAGS + " flags at most");
            }
            if (choices.values().stream().anyMatch(value -> value.contains(","))) {
                throw new IllegalArgumentException("A flag's name cannot have a comma, which parts flags in files");
            }
        }
        return next;
    }
}
