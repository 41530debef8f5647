package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilewright.formats.internal.XmlCharacters;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.Shape;

/** How an XML file lays out and spells its text. A file that is all on one line has no line end and no indent. */
record XmlLayout(String lineEnd, String indent, Charset charset) {
    static final XmlLayout TILED = new XmlLayout("\n", " ", StandardCharsets.UTF_8);

    private static final Pattern FIRST_INDENT = Pattern.compile("\\n([ \\t]+)<");
    private static final Pattern LINE_BETWEEN_TAGS = Pattern.compile("[^?]>\\s*\\n\\s*<[^!]");

    static XmlLayout of(String head, Charset charset) {
        if (!LINE_BETWEEN_TAGS.matcher(head).find()) {
            return new XmlLayout("", "", charset);
        }
        Matcher indent = FIRST_INDENT.matcher(head);
        return new XmlLayout(
                head.contains("\r\n") ? "\r\n" : "\n", indent.find() ? indent.group(1) : TILED.indent, charset);
    }

    String newLine(int depth) {
        return lineEnd + indent.repeat(depth);
    }

    /** Escaped. */
    String attribute(Object value) throws IOException {
        if (value instanceof Double number) {
            return Spelling.number(number);
        }
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        }
        if (value instanceof List<?> list) {
            boolean points = !list.isEmpty() && list.get(0) instanceof Shape.Vertex;
            return list.stream()
                    .map(item -> item instanceof Shape.Vertex at
                            ? Spelling.number(at.x()) + "," + Spelling.number(at.y())
                            : item.toString())
                    .collect(Collectors.joining(points ? " " : ","));
        }
        return escape(value.toString()).replace("\t", "&#9;").replace("\n", "&#10;");
    }

    /** Escaped. */
    String content(String text) throws IOException {
        return escape(text).replace("\n", lineEnd.isEmpty() ? "\n" : lineEnd);
    }

    private String escape(String text) throws IOException {
        StringBuilder escaped = new StringBuilder();
        for (int character : text.codePoints().toArray()) {
            if (!XmlCharacters.allows(character)) {
                throw new IOException(String.format(
                        Locale.ROOT,
                        "XML cannot hold the character U+%04X, after \"%s\"; use a JSON format",
                        character,
                        escaped.substring(Math.max(0, escaped.length() - 40))));
            }
            switch (character) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default -> escaped.append(staysRaw(character) ? Character.toString(character) : "&#" + character + ";");
            }
        }
        return escaped.toString();
    }

    private boolean staysRaw(int character) {
        return character < 0x80 ? character != '\r' : charset.newEncoder().canEncode(Character.toString(character));
    }
}
