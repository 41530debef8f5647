package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.data.Base64Text;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.data.CsvText;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;

/**
 * Streams nested Lua tables. A key is written as it is given, so one that users chose goes through {@link #keyFor}.
 * Values are those of {@link LuaText#of}.
 */
final class LuaWriter {
    /** The key of a list's item. */
    static final String ITEM = "";

    private final Writer out;
    private final boolean minimized;
    private final String space;
    private int depth;
    private boolean tableIsEmpty;
    private boolean onSameLine;

    LuaWriter(Writer out, boolean minimized) {
        this.out = out;
        this.minimized = minimized;
        space = minimized ? "" : " ";
    }

    static String keyFor(String name) {
        return "[" + LuaText.quoted(name) + "]";
    }

    /** Opens the table that the file returns. */
    void begin() throws IOException {
        out.write("return" + space);
        enter();
    }

    void end() throws IOException {
        close();
        out.write('\n');
    }

    LuaWriter open(String key) throws IOException {
        startEntry(key);
        enter();
        return this;
    }

    LuaWriter close() throws IOException {
        depth--;
        out.write(tableIsEmpty ? "}" : lineBreak() + "}");
        tableIsEmpty = false;
        return this;
    }

    LuaWriter put(String key, Object value) throws IOException {
        startEntry(key);
        out.write(LuaText.of(value, minimized));
        return this;
    }

    /** Leaves out null. */
    LuaWriter putAny(String key, @Nullable Object value) throws IOException {
        return value == null ? this : put(key, value);
    }

    /** Puts those of the attributes that the draft has, under their own names. */
    LuaWriter copy(Draft draft, String... attributes) throws IOException {
        for (String attribute : attributes) {
            putAny(attribute, draft.attributes().get(attribute));
        }
        return this;
    }

    /** As {@link #copy}, with {@code usual} for those that the draft leaves out. */
    LuaWriter copyOr(Object usual, Draft draft, String... attributes) throws IOException {
        for (String attribute : attributes) {
            put(attribute, draft.attributes().getOrDefault(attribute, usual));
        }
        return this;
    }

    /** As {@link #copy}, with all the attributes on one line. */
    LuaWriter copyInLine(Draft draft) throws IOException {
        for (Map.Entry<String, Object> attribute : draft.attributes().entrySet()) {
            put(attribute.getKey(), attribute.getValue());
            onSameLine = true;
        }
        onSameLine = false;
        return this;
    }

    /** As {@link #copy}, as a list of red, green, blue and, unless it is opaque, alpha. */
    LuaWriter copyColour(Draft draft, String attribute) throws IOException {
        if (!(draft.attributes().get(attribute) instanceof String text)) {
            return this;
        }
        int argb = Spelling.parseColour(text).orElseThrow();
        List<Integer> rgba = List.of((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, argb >>> 24);
        return put(attribute, argb >>> 24 == 0xFF ? rgba.subList(0, 3) : rgba);
    }

    /** Puts a string in base64, or a list with a line for each row. Neither is held in memory. */
    LuaWriter putCells(String key, Block block) throws IOException {
        if (block.encoding().isBase64()) {
            startEntry(key);
            out.write('"');
            Base64Text.write(block, "/", out);
            out.write('"');
            return this;
        }
        open(key);
        if (!block.area().isEmpty()) {
            startEntry(ITEM);
            CsvText.write(block, "," + space, "," + lineBreak(), block.area().width(), out);
        }
        return close();
    }

    private void enter() throws IOException {
        out.write('{');
        depth++;
        tableIsEmpty = true;
    }

    private void startEntry(String key) throws IOException {
        out.write(tableIsEmpty ? "" : ",");
        out.write(onSameLine ? space : lineBreak());
        if (!key.equals(ITEM)) {
            out.write(key + space + "=" + space);
        }
        tableIsEmpty = false;
    }

    private String lineBreak() {
        return minimized ? "" : "\n" + "  ".repeat(depth);
    }
}
