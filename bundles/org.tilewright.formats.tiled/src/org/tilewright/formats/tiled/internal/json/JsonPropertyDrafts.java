package org.tilewright.formats.tiled.internal.json;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.formats.tiled.internal.write.PropertyDrafts;
import org.tilewright.model.PropertySet;

/**
 * Translates the drafts of properties into JSON's.
 *
 * @param customTypeKey values and type definitions spell it differently
 * @param isClass whether the project defines a class of this name
 */
record JsonPropertyDrafts(String customTypeKey, Predicate<String> isClass) {
    static final JsonPropertyDrafts VALUES = new JsonPropertyDrafts("propertytype", name -> true);
    static final JsonPropertyDrafts DEFINITIONS = new JsonPropertyDrafts("propertyType", name -> true);

    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

    /** Of a world, a project or a class, whose links are to start from {@code folder}. */
    List<Members> of(PropertySet properties, Path folder) {
        Draft all = PropertyDrafts.of(properties, folder);
        return all == null ? List.of() : of(all);
    }

    /** Of a {@code properties} element, or of a list. */
    List<Members> of(Draft all) {
        return all.children().stream().map(this::typed).toList();
    }

    private Members typed(Draft property) {
        Members json = new Members(property.key()).with("type", "string");
        property.attributes()
                .forEach((name, value) -> json.with(name.equals("propertytype") ? customTypeKey : name, value));
        return json.with("value", isEmptyAndUndefined(property) ? "" : valueOf(property));
    }

    /** Tiled reads such a value from XML as empty text, and has to read the same from its JSON twin. */
    private boolean isEmptyAndUndefined(Draft property) {
        return "class".equals(property.attributes().get("type"))
                && property.children().isEmpty()
                && property.attributes().get("propertytype") instanceof String className
                && !isClass.test(className);
    }

    private Object valueOf(Draft property) {
        String text = Objects.requireNonNullElse(
                property.text(), property.attributes().getOrDefault("value", "").toString());
        return switch (property.attributes().getOrDefault("type", "").toString()) {
            case "class" -> {
                Members members = new Members();
                property.children()
                        .forEach(all -> all.children()
                                .forEach(member -> members.with(
                                        String.valueOf(member.attributes().get("name")), valueOf(member))));
                yield members;
            }
            case "list" -> of(property);
            case "int", "float", "object" -> numberOrText(text);
            case "bool" -> Spelling.flagOrText(text);
            default -> text;
        };
    }

    private static Object numberOrText(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new JsonDraft.Literal(text);
        }
        double number = Spelling.parseNumber(text);
        return Double.isNaN(number) ? text : number;
    }
}
