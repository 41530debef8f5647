package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.CustomData;
import org.tilewright.model.CustomType;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** The rows for the class and the custom properties of some things. A property that only some have counts as mixed. */
public final class CustomRows<T> {
    private final Values values;
    private final Project project;
    private final Things<T> things;
    private final Function<T, Lineage> lineageOf;
    private final BiFunction<T, CustomData, T> withCustom;
    private final List<Lineage> lineages;

    public CustomRows(
            Surroundings around,
            Things<T> things,
            Function<T, Lineage> lineageOf,
            BiFunction<T, CustomData, T> withCustom) {
        values = new Values(around);
        project = around.project();
        this.things = things;
        this.lineageOf = lineageOf;
        this.withCustom = withCustom;
        lineages = things.all().stream().map(lineageOf).distinct().toList();
    }

    /** It offers the classes that are for this {@code use}, such as "layer". */
    public Row classRow(String use) {
        Row row = new Row("Class", Row.Editor.SUGGESTION)
                .showing(Things.sharedBy(lineages, Lineage::className))
                .from(Origin.ofAll(lineages.stream().map(Lineage::classOrigin)))
                .offering(Stream.concat(project.types().stream(), project.objectTypes().stream())
                        .filter(type -> type instanceof CustomType.ClassType found
                                && found.usedAs().contains(use))
                        .map(CustomType::name)
                        .distinct()
                        .sorted()
                        .toList())
                .setBy(name -> setClass("Change Class", name));
        return row.origin().kind() == Origin.Kind.OVERRIDE
                ? row.allowing(Row.Deed.RESET, () -> setClass("Reset Class", ""))
                : row;
    }

    Surroundings around() {
        return values.around();
    }

    List<Row> rows() {
        return rows("Properties", "Property", PropertyType.allIn(values.around()));
    }

    /** A heading, and the properties by name. */
    List<Row> rows(String heading, String noun, List<PropertyType> types) {
        List<Slot> roots =
                lineages.stream().map(lineage -> lineage.asSlot(project)).toList();
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(heading, Row.Editor.HEADING).extendedBy(new Row.Adder(noun, true, types, (name, value) -> {
            requireFree(roots, name);
            change("Add " + noun, List.of(name), slot -> Optional.of(value));
        })));
        for (Row row : membersOf(List.of(), roots)) {
            rows.add(
                    row.origin().kind() == Origin.Kind.OWN
                            ? row.renamedBy(name -> rename(roots, row.label(), name))
                            : row);
        }
        return rows;
    }

    private List<Row> membersOf(List<Object> path, List<Slot> slots) {
        return slots.stream()
                .flatMap(Slot::memberNames)
                .distinct()
                .sorted()
                .map(name -> rowAt(path, slots, name, name))
                .toList();
    }

    private Row rowAt(List<Object> parent, List<Slot> parents, Object step, String label) {
        List<Object> path = Stream.concat(parent.stream(), Stream.of(step)).toList();
        List<Slot> slots = parents.stream().map(slot -> slot.at(step)).toList();
        List<PropertyValue> present =
                slots.stream().flatMap(slot -> slot.shown().stream()).toList();
        PropertyValue first = present.get(0);
        Optional<String> type = Things.sharedBy(present, PropertyType::nameOf);
        boolean alike = type.isPresent() && present.size() == slots.size();
        Row row = new Row(label, type.isPresent() ? values.editorOf(first) : Row.Editor.LINE)
                .showing(Things.sharedBy(present, values::textOf).filter(text -> alike))
                .noted(type.orElse("Of several types") + (present.size() < slots.size() ? ". Only some have it" : ""))
                .from(Origin.ofAll(
                        slots.stream().filter(slot -> slot.shown().isPresent()).map(Slot::origin)))
                .setBy(typed -> {
                    Map<String, PropertyValue> byType = new HashMap<>();
                    change("Change Property", path, slot -> {
                        PropertyValue old = slot.shown().orElse(first);
                        return Optional.of(byType.computeIfAbsent(
                                PropertyType.nameOf(old), unused -> values.parsed(label, old, typed)));
                    });
                });
        if (row.origin().kind() == Origin.Kind.OVERRIDE) {
            row.allowing(
                    Row.Deed.RESET,
                    () -> change(
                            "Reset Property",
                            path,
                            slot -> slot.given().isEmpty() ? Optional.ofNullable(slot.own()) : Optional.empty()));
        } else if (step instanceof Integer || row.origin().kind() == Origin.Kind.OWN) {
            row.allowing(
                    Row.Deed.REMOVE,
                    () -> change(
                            step instanceof Integer ? "Remove Item" : "Remove Property",
                            path,
                            slot -> Optional.empty()));
        }
        if (row.editor() == Row.Editor.OBJECT) {
            row.displayedAs(values.describeObject(row.text()));
        }
        if (type.isPresent()) {
            values.enumOf(first)
                    .ifPresent(known -> describeEnum(row, path, present, present.size() == slots.size(), known));
        }
        if (alike && first instanceof PropertyValue.Members) {
            row.containing(() -> membersOf(path, slots));
        } else if (alike && first instanceof PropertyValue.Items) {
            describeList(row, path, slots);
        }
        return row;
    }

    private void describeEnum(
            Row row, List<Object> path, List<PropertyValue> present, boolean allHaveIt, EnumValues known) {
        row.offering(known.type().values());
        if (known.type().flags()) {
            row.displayedAs(row.text().isEmpty() ? "None" : row.text())
                    .containing(() -> known.type().values().stream()
                            .map(flag -> new Row(flag, Row.Editor.CHECK)
                                    .showing(Things.sharedBy(
                                                    present,
                                                    value -> String.valueOf(
                                                            known.namesIn(value).contains(flag)))
                                            .filter(ticked -> allHaveIt || !Boolean.parseBoolean(ticked)))
                                    .from(row.origin().kind() == Origin.Kind.INHERITED ? row.origin() : Origin.OWN)
                                    .setBy(typed -> change(
                                            "Change Property",
                                            path,
                                            slot -> Optional.of(known.withFlag(
                                                    slot.shown()
                                                            .filter(PropertyValue.Scalar.class::isInstance)
                                                            .orElseGet(known::blank),
                                                    flag,
                                                    Values.isTicked(flag, typed))))))
                            .toList());
        }
    }

    /** Lists of different lengths have no items to show. */
    private void describeList(Row row, List<Object> path, List<Slot> slots) {
        row.extendedBy(new Row.Adder(
                "Item",
                false,
                PropertyType.allIn(values.around()),
                (name, value) -> changeItems("Add Item", path, items -> items.add(value))));
        int count = Things.sharedBy(slots, slot -> slot.items().size()).orElse(0);
        if (count > 0) {
            row.containing(() -> IntStream.range(0, count)
                    .mapToObj(index -> {
                        Row item = rowAt(path, slots, index, "[" + index + "]");
                        if (index > 0) {
                            item.allowing(
                                    Row.Deed.RAISE,
                                    () -> changeItems("Move Item", path, items -> swap(items, index - 1)));
                        }
                        return index + 1 < count
                                ? item.allowing(
                                        Row.Deed.LOWER,
                                        () -> changeItems("Move Item", path, items -> swap(items, index)))
                                : item;
                    })
                    .toList());
        }
    }

    private static void swap(List<PropertyValue> items, int upper) {
        if (upper + 1 < items.size()) {
            Collections.swap(items, upper, upper + 1);
        }
    }

    private void changeItems(String step, List<Object> path, Consumer<List<PropertyValue>> change) {
        change(step, path, slot -> {
            List<PropertyValue> items = new ArrayList<>(slot.items());
            change.accept(items);
            return Optional.of(new PropertyValue.Items(items));
        });
    }

    private void rename(List<Slot> roots, String old, String name) {
        if (!name.equals(old)) {
            requireFree(roots, name);
            changeProperties("Rename Property", lineage -> {
                PropertySet own = lineage.own().properties();
                PropertyValue value = own.byName().get(old);
                return value == null ? own : Slot.without(own, old).with(name, value);
            });
        }
    }

    private static void requireFree(List<Slot> roots, String name) {
        Texts.freeName(name, wanted -> roots.stream().flatMap(Slot::memberNames).anyMatch(wanted::equals));
    }

    private void change(String step, List<Object> path, Function<Slot, Optional<PropertyValue>> change) {
        changeProperties(
                step,
                lineage -> lineage.asSlot(project)
                        .with(path, change)
                        .map(all -> ((PropertyValue.Members) all).members())
                        .orElse(PropertySet.NONE));
    }

    private void changeProperties(String step, Function<Lineage, PropertySet> change) {
        things.change(step, thing -> {
            Lineage lineage = lineageOf.apply(thing);
            return withCustom.apply(thing, new CustomData(lineage.own().className(), change.apply(lineage)));
        });
    }

    private void setClass(String step, String name) {
        things.change(
                step,
                thing -> withCustom.apply(
                        thing, new CustomData(name, lineageOf.apply(thing).own().properties())));
    }
}
