package org.tilewright.formats.tiled.internal.lua;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.formats.tiled.internal.tree.Spelling;

/** Spells values so that Lua 5.1 and later read them back as they were. */
final class LuaText {
    private static final int DELETE = 0x7F;
    private static final int REPLACEMENT = 0xFFFD;

    private LuaText() {}

    /** A boolean, a number or a string; or, on one line, a list of these or a map from names to these. */
    static String of(Object value, boolean minimized) {
        if (value instanceof List<?> items) {
            return braced(items.stream().map(item -> of(item, minimized)), minimized);
        }
        if (value instanceof Map<?, ?> members) {
            return braced(
                    members.entrySet().stream()
                            .map(each -> each.getKey() + (minimized ? "=" : " = ") + of(each.getValue(), minimized)),
                    minimized);
        }
        if (value instanceof Double number) {
            return Spelling.number(number);
        }
        return value instanceof Number || value instanceof Boolean ? value.toString() : quoted(value.toString());
    }

    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            switch (character) {
                case '"', '\\' -> quoted.append('\\').appendCodePoint(character);
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                case '\t' -> quoted.append("\\t");
                default -> appendOther(character, quoted);
            }
        });
        return quoted.append('"').toString();
    }

    private static void appendOther(int character, StringBuilder quoted) {
        if (character < ' ' || character == DELETE) {
            // All three digits, or a digit that follows would join the escape.
            quoted.append(String.format(Locale.ROOT, "\\%03d", character));
        } else {
            // UTF-8 has no bytes for half of a pair.
            quoted.appendCodePoint(Character.getType(character) == Character.SURROGATE ? REPLACEMENT : character);
        }
    }

    private static String braced(Stream<String> parts, boolean minimized) {
        String inside = parts.collect(Collectors.joining(minimized ? "," : ", "));
        return minimized ? "{" + inside + "}" : "{ " + inside + " }";
    }
}
