package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;

/** Writes custom properties as plain values, without their types. */
final class LuaProperties {
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");

    private LuaProperties() {}

    /** Writes the owner's table even if it has no properties. */
    static void write(LuaWriter lua, Draft owner) throws IOException {
        lua.open("properties");
        for (Draft property : byName(owner)) {
            String key = LuaWriter.keyFor(attribute(property, "name"));
            if (attribute(property, "type").equals("object")) {
                lua.put(key, Map.of("id", scalarOf(property)));
            } else {
                writeValue(lua, key, property);
            }
        }
        lua.close();
    }

    private static void writeValue(LuaWriter lua, String key, Draft property) throws IOException {
        switch (attribute(property, "type")) {
            case "class" -> {
                lua.open(key);
                for (Draft member : byName(property)) {
                    writeValue(lua, LuaWriter.keyFor(attribute(member, "name")), member);
                }
                lua.close();
            }
            case "list" -> {
                lua.open(key);
                for (Draft item : property.children()) {
                    writeValue(lua, LuaWriter.ITEM, item);
                }
                lua.close();
            }
            default -> lua.put(key, scalarOf(property));
        }
    }

    /** Text that does not fit its type stays a string. */
    private static Object scalarOf(Draft property) {
        String text = Objects.requireNonNullElse(property.text(), attribute(property, "value"));
        return switch (attribute(property, "type")) {
            case "int", "float", "object" -> numberOrText(text);
            case "color" -> colourOrText(text);
            case "bool" -> Spelling.flagOrText(text);
            default -> text;
        };
    }

    private static Object numberOrText(String text) {
        if (WHOLE.matcher(text).matches()) {
            return Long.parseLong(text);
        }
        double number = Spelling.parseNumber(text);
        return Double.isNaN(number) ? text : number;
    }

    private static String colourOrText(String text) {
        OptionalInt argb = Spelling.parseColour(text);
        return argb.isPresent() ? "#" + HexFormat.of().toHexDigits(argb.getAsInt()) : text;
    }

    private static List<Draft> byName(Draft owner) {
        return owner.children("properties").stream()
                .flatMap(all -> all.children().stream())
                .sorted(Comparator.comparing(property -> attribute(property, "name")))
                .toList();
    }

    private static String attribute(Draft property, String name) {
        return property.attributes().getOrDefault(name, "").toString();
    }
}
