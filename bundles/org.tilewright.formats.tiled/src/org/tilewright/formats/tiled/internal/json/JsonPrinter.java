package org.tilewright.formats.tiled.internal.json;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.tilewright.formats.tiled.internal.data.Base64Text;
import org.tilewright.formats.tiled.internal.data.Block;
import org.tilewright.formats.tiled.internal.data.CsvText;
import org.tilewright.formats.tiled.internal.text.Content;

/** Writes drafts as JSON. */
record JsonPrinter(JsonLayout layout) {
    void printFile(JsonDraft root, Writer out) throws IOException {
        print(root, 0, this::contentOf, out);
        out.write(layout.tiled() ? "" : layout.lineEnd());
    }

    /** Without what leads up to it. What it holds comes from {@code inner}. */
    void print(JsonDraft value, int depth, Inner inner, Writer out) throws IOException {
        if (value instanceof JsonDraft.Members object) {
            out.write('{' + (object.byName().isEmpty() ? "" : layout.opening(true, depth)));
            int index = 0;
            for (Map.Entry<String, JsonDraft> member : object.byName().entrySet()) {
                out.write(index == 0 ? "" : layout.separator(true, depth, index));
                printKey(member.getKey(), member.getValue(), depth, out);
                inner.of(member.getValue(), depth + 1).writeTo(out);
                index++;
            }
            out.write(layout.closing(true, depth) + '}');
        } else if (value instanceof JsonDraft.Items array) {
            out.write('[');
            for (int index = 0; index < array.items().size(); index++) {
                JsonDraft item = array.items().get(index);
                out.write(index == 0 ? layout.opening(false, depth) : layout.separator(false, depth, index));
                out.write(layout.lead(item instanceof JsonDraft.Members, depth + 1));
                inner.of(item, depth + 1).writeTo(out);
            }
            out.write(layout.closing(false, depth) + ']');
        } else if (value instanceof JsonDraft.Cells cells) {
            printCells(cells.block(), depth, out);
        } else {
            out.write(
                    value instanceof JsonDraft.Text text
                            ? layout.quote(text.text())
                            : ((JsonDraft.Literal) value).text());
        }
    }

    /** All that comes before the value of a member of the object at {@code depth}. */
    void printKey(String key, JsonDraft value, int depth, Writer out) throws IOException {
        out.write(layout.quote(key) + layout.colon() + layout.lead(value instanceof JsonDraft.Members, depth + 1));
    }

    private Content contentOf(JsonDraft value, int depth) {
        return out -> print(value, depth, this::contentOf, out);
    }

    private void printCells(Block block, int depth, Writer out) throws IOException {
        if (block.encoding().isBase64()) {
            out.write('"');
            Base64Text.write(block, layout.slash(), out);
            out.write('"');
            return;
        }
        out.write('[' + layout.opening(false, depth));
        CsvText.write(
                block,
                layout.comma(),
                layout.separator(false, depth, 0),
                block.area().width(),
                out);
        out.write(layout.closing(false, depth) + ']');
    }

    /** Gives the text of a value within another. */
    interface Inner {
        Content of(JsonDraft value, int depth);
    }
}
