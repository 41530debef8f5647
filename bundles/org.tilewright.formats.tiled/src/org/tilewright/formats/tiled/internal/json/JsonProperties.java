package org.tilewright.formats.tiled.internal.json;

import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.read.PropertyReader;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.write.PropertyDrafts;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/**
 * Translates JSON's properties into XML's elements. JSON gives the members of a class no types, so they come from the
 * project, or else from the look of the value.
 */
record JsonProperties(Supplier<Project> project) {
    /** Before Tiled 1.2, {@code properties} was an object, and {@code oldTypes} had the type of each member. */
    Element of(Json properties, Json oldTypes) throws ProblemException {
        Element all = Element.ofJson("properties", properties);
        if (properties.type() == Json.Type.OBJECT) {
            for (Json member : properties.members()) {
                all.add(property(
                        "property", member.key(), oldTypes.get(member.key()).string(""), "", member));
            }
        } else {
            for (Json property : properties.items()) {
                all.add(typed("property", property));
            }
        }
        return all;
    }

    /** Of a world, a project or a class. */
    PropertySet read(Json properties, Consumer<Problem> warnings) throws ProblemException {
        Element owner = Element.ofJson("file", properties);
        owner.add(of(properties, properties.get("")));
        return PropertyReader.of(owner, warnings);
    }

    private Element typed(String elementName, Json property) throws ProblemException {
        // Type definitions spell this key in their own way.
        String customType =
                property.get("propertytype").string(property.get("propertyType").string(""));
        Element element = property(
                elementName,
                property.get("name").string(""),
                property.get("type").string(""),
                customType,
                property.get("value"));
        for (Json member : property.members()) {
            if (!Set.of("name", "type", "propertytype", "propertyType", "value").contains(member.key())) {
                element.set(member.key(), member.text(), member.place().line());
            }
        }
        return element;
    }

    private Element property(String elementName, String name, String givenType, String customType, Json value)
            throws ProblemException {
        Element element = Element.ofJson(elementName, value);
        boolean nested = value.type() == Json.Type.OBJECT || value.type() == Json.Type.ARRAY;
        String type = givenType.isEmpty() || nested ? typeByLook(value) : givenType;
        int line = value.place().line();
        if (elementName.equals("property")) {
            element.set("name", name, line);
        }
        element.set("type", type, line);
        element.set("propertytype", customType, line);
        element.set("value", value.text(), line);
        if (value.type() == Json.Type.OBJECT) {
            element.add(membersOf(value, customType));
        } else if (value.type() == Json.Type.ARRAY) {
            for (Json item : value.items()) {
                boolean typed = !item.get("type").isNull();
                element.add(typed ? typed("item", item) : property("item", "", "", "", item));
            }
        }
        return element;
    }

    private Element membersOf(Json value, String className) throws ProblemException {
        Element all = Element.ofJson("properties", value);
        for (Json member : value.members()) {
            PropertyValue usual = project.get().membersOf(className).byName().get(member.key());
            boolean fits = usual instanceof PropertyValue.Scalar
                    || usual instanceof PropertyValue.FileLink
                    || member.type() == Json.Type.OBJECT;
            all.add(
                    usual != null && fits
                            ? property(
                                    "property", member.key(), PropertyDrafts.typeOf(usual), usual.customType(), member)
                            : property("property", member.key(), "", "", member));
        }
        return all;
    }

    private static String typeByLook(Json value) {
        return switch (value.type()) {
            case OBJECT -> "class";
            case ARRAY -> "list";
            case BOOLEAN -> "bool";
            case NUMBER -> value.text().matches("-?\\d{1,9}") ? "int" : "float";
            case STRING, NULL -> "string";
        };
    }
}
