package org.tilewright.formats.ldtk.internal;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;

/** Collects properties, in Tiled's order. */
final class PropertyBag {
    private final Map<String, PropertyValue> byName = new TreeMap<>();

    PropertyBag put(String name, PropertyValue value) {
        byName.put(Values.storable(name), value);
        return this;
    }

    PropertyBag scalar(String name, PropertyValue.Kind kind, String text) {
        return put(name, new PropertyValue.Scalar(kind, text));
    }

    PropertyBag integer(String name, int value) {
        return scalar(name, PropertyValue.Kind.INT, String.valueOf(value));
    }

    PropertyBag real(String name, double value) {
        return scalar(
                name,
                PropertyValue.Kind.FLOAT,
                BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }

    PropertyBag colour(String name, int argb) {
        return scalar(name, PropertyValue.Kind.COLOR, "#" + HexFormat.of().toHexDigits(argb));
    }

    PropertyBag file(String name, Link link) {
        return put(name, new PropertyValue.FileLink(link));
    }

    /** Empty text adds nothing. */
    PropertyBag text(String name, String text) {
        return text.isEmpty() ? this : scalar(name, PropertyValue.Kind.STRING, Values.storable(text));
    }

    PropertyBag tags(List<Json> tags) {
        return text("ldtk.tags", tags.stream().map(Json::text).collect(Collectors.joining(",")));
    }

    /** Text that a game reads: it is added even if empty, and a change to it is noted. */
    void usersText(String name, Json value, String enumName, Losses losses) throws ProblemException {
        String text = Values.storable(value.string(""));
        if (!text.equals(value.text())) {
            losses.note(value, "Control characters, which XML cannot hold, are replaced", name);
        }
        put(name, new PropertyValue.Scalar(PropertyValue.Kind.STRING, text, enumName));
    }

    CustomData ofClass(String className) {
        return new CustomData(className, new PropertySet(byName));
    }
}
