package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.tilewright.formats.tiled.internal.data.Base64Bytes;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.ElementSpans;

/** Reads an XML file's elements, without the cells of its layers. */
public final class XmlTree {
    private final XmlInput in;

    private final Map<Element, Base64Bytes> compressed;

    /** Whether the layer data that was entered last is text, and whether that is compressed. */
    private boolean encoded;

    private boolean compressing;

    private XmlTree(XmlInput in, Map<Element, Base64Bytes> compressed) {
        this.in = in;
        this.compressed = compressed;
    }

    /** The root must be called {@code rootName}. */
    public static Element read(Path file, InputStream bytes, String rootName) throws IOException {
        return read(new XmlInput(file, bytes), rootName, new HashMap<>());
    }

    /** Compressed cells are small, and go to {@code compressed}, which saves passing their text twice. */
    static Element read(XmlInput in, String rootName, Map<Element, Base64Bytes> compressed) throws IOException {
        if (!in.name().equals(rootName)) {
            throw in.error("Expected a Tiled <" + rootName + ">, but found <" + in.name() + ">");
        }
        Element root = new XmlTree(in, compressed).readElement(0, 0, false);
        in.finish();
        return root;
    }

    private Element readElement(long leadStart, int depth, boolean holdsCells) throws IOException {
        Element element = in.element();
        Span startTag = in.startTag();
        int comments = in.comments().size();
        long tailStart = startTag.end();
        String text = holdsCells ? "" : in.wholeText();
        if (holdsCells && element.name().equals("data")) {
            encoded = element.get("encoding").isSet();
            compressing = element.get("encoding").text().equals("base64")
                    && !element.get("compression").text("none").equals("none");
        }
        if (holdsCells && compressing) {
            compressed.put(element, Base64Bytes.detached(in.text()));
        }
        while (in.nextChild()) {
            String name = in.name();
            if (holdsCells && name.equals("tile")) {
                if (encoded) {
                    throw in.error("The layer data names an encoding, but has <tile> elements");
                }
                in.skip();
            } else {
                boolean cells = holdsCells
                        ? name.equals("chunk")
                        : name.equals("data") && element.name().equals("layer");
                element.add(readElement(tailStart, depth + 1, cells));
            }
            tailStart = in.lastEndTag().end();
        }
        element.setContent(element.allChildren().isEmpty() ? text : "");
        element.setSpans(new ElementSpans(
                leadStart,
                startTag,
                tailStart,
                in.lastEndTag(),
                depth,
                in.comments().size() > comments));
        return element;
    }
}
