package org.tilewright.formats.tiled.internal.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** Reads custom properties. */
public final class PropertyReader {
    private PropertyReader() {}

    /** The last of two namesakes counts. */
    public static PropertySet of(Element owner, Consumer<Problem> warnings) {
        return of(owner.within("properties", "property"), "value", warnings);
    }

    public static PropertySet of(List<Element> properties, String valueAttribute, Consumer<Problem> warnings) {
        Map<String, PropertyValue> byName = new LinkedHashMap<>();
        for (Element property : properties) {
            byName.put(property.get("name").text(), valueOf(property, property.get(valueAttribute), warnings));
        }
        return byName.isEmpty() ? PropertySet.NONE : new PropertySet(byName);
    }

    private static PropertyValue valueOf(Element property, Field value, Consumer<Problem> warnings) {
        String customType = property.get("propertytype").text();
        Field type = property.get("type");
        return switch (type.text()) {
            case "class" -> new PropertyValue.Members(of(property, warnings), customType);
            case "list" ->
                new PropertyValue.Items(property.children("item").stream()
                        .map(item -> valueOf(item, item.get("value"), warnings))
                        .toList());
            case "file" -> new PropertyValue.FileLink(value.link());
            default ->
                new PropertyValue.Scalar(
                        new Looks(warnings).choice(type, PropertyValue.Kind.STRING),
                        value.text(property.content().isBlank() ? "" : property.content()),
                        customType);
        };
    }
}
