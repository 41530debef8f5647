package org.tilewright.formats.tiled.internal.json;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilewright.model.Asset;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
import org.tilewright.model.World;

/**
 * How a JSON file lays out and spells its text. Depth is 0 for the root, and one more inside each object or array.
 *
 * @param tiled whether it has the layout that Tiled gives to maps, tilesets and templates
 * @param lineEnd empty if the file is all on one line
 * @param rowLength in Tiled's layout, every array of a map breaks its line after so many items; 0 for never
 */
record JsonLayout(boolean tiled, String lineEnd, String indent, String colon, int rowLength) {
    private static final String FOUR_SPACES = "    ";
    private static final Pattern FIRST_INDENT = Pattern.compile("\\s*\\{[ \\t]*(\\r?\\n)\\s*?([ \\t]*)\"");
    private static final Pattern FIRST_COLON = Pattern.compile("\"( *: *)");

    /** As Tiled would write the asset. */
    static JsonLayout of(Asset asset) {
        boolean plain = asset instanceof World || asset instanceof Project;
        return new JsonLayout(!plain, "\n", FOUR_SPACES, plain ? ": " : ":", rowLengthOf(asset));
    }

    /** As the file that starts with {@code head} is written. */
    static JsonLayout of(String head, Asset asset) {
        if (head.startsWith("{ \"") && head.contains("\n \"")) {
            return new JsonLayout(true, head.contains("\r\n") ? "\r\n" : "\n", FOUR_SPACES, ":", rowLengthOf(asset));
        }
        Matcher colon = FIRST_COLON.matcher(head);
        String spelling = colon.find() ? colon.group(1) : ":";
        Matcher indent = FIRST_INDENT.matcher(head);
        return indent.lookingAt()
                ? new JsonLayout(false, indent.group(1), indent.group(2), spelling, 0)
                : new JsonLayout(false, "", "", spelling, 0);
    }

    /** From an opening bracket to the first member or item. */
    String opening(boolean object, int depth) {
        if (!tiled) {
            return newLine(depth + 1);
        }
        return object ? (depth == 0 ? "" : newLine(depth)) + " " : "";
    }

    /** Before the member or item at {@code index}, which is not the first; -1 if it is not known. */
    String separator(boolean object, int depth, int index) {
        if (!tiled) {
            return lineEnd.isEmpty() ? comma() : "," + newLine(depth + 1);
        }
        if (object) {
            return "," + newLine(depth) + " ";
        }
        return rowLength > 0 && index >= 0 && index % rowLength == 0 ? "," + newLine(depth) : comma();
    }

    /** From the last member or item to the closing bracket. */
    String closing(boolean object, int depth) {
        return tiled && !object ? "" : newLine(depth);
    }

    /** Before a value at {@code depth}. Tiled starts each object on a line of its own. */
    String lead(boolean object, int depth) {
        return tiled && object ? newLine(depth) : "";
    }

    /** Between the numbers on one line. */
    String comma() {
        return tiled || colon.endsWith(" ") ? ", " : ",";
    }

    String newLine(int depth) {
        return lineEnd + indent.repeat(depth);
    }

    String slash() {
        return tiled ? "\\/" : "/";
    }

    String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> quoted.append(escape(character)));
        return quoted.append('"').toString();
    }

    private String escape(int character) {
        int shortForm = "\"\\\b\f\n\r\t".indexOf(character);
        if (shortForm >= 0) {
            return "\\" + "\"\\bfnrt".charAt(shortForm);
        }
        if (character < ' ' || (tiled && character > 127) || Character.getType(character) == Character.SURROGATE) {
            return Character.toString(character)
                    .chars()
                    .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(Collectors.joining());
        }
        return character == '/' ? slash() : Character.toString(character);
    }

    private static int rowLengthOf(Asset asset) {
        if (asset instanceof TileMap map) {
            return map.grid().infinite()
                    ? map.info().storage().chunkWidth()
                    : map.grid().width();
        }
        return 0;
    }
}
