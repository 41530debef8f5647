package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.tree.Draft;

/** Writes drafts as XML. */
record XmlPrinter(XmlLayout layout) {
    void printFile(Draft root, Writer out) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>" + layout.lineEnd());
        print(root, 0, out);
        out.write(layout.lineEnd());
    }

    void print(Draft draft, int depth, Writer out) throws IOException {
        print(draft, depth, childrenOf(draft, depth), out);
    }

    /** With {@code children} in place of the draft's own. */
    void print(Draft draft, int depth, List<Content> children, Writer out) throws IOException {
        out.write("<" + draft.name());
        for (Map.Entry<String, Object> attribute : draft.attributes().entrySet()) {
            out.write(" " + attribute.getKey() + "=\"" + layout.attribute(attribute.getValue()) + "\"");
        }
        if (hasNoContent(draft)) {
            out.write("/>");
            return;
        }
        out.write('>');
        printContent(draft, depth, children, out);
        out.write("</" + draft.name() + ">");
    }

    void printContent(Draft draft, int depth, Writer out) throws IOException {
        printContent(draft, depth, childrenOf(draft, depth), out);
    }

    private List<Content> childrenOf(Draft draft, int depth) {
        return draft.children().stream()
                .<Content>map(child -> out -> print(child, depth + 1, out))
                .toList();
    }

    private void printContent(Draft draft, int depth, List<Content> children, Writer out) throws IOException {
        if (draft.cells() != null) {
            XmlData.write(draft.cells(), depth, layout, out);
        } else if (draft.text() != null) {
            out.write(layout.content(draft.text()));
        } else {
            for (Content child : children) {
                out.write(layout.newLine(depth + 1));
                child.writeTo(out);
            }
            out.write(layout.newLine(depth));
        }
    }

    static boolean hasNoContent(Draft draft) {
        return draft.children().isEmpty() && draft.text() == null && draft.cells() == null;
    }
}
