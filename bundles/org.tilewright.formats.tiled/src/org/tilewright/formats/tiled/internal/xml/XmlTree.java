package org.tilewright.formats.tiled.internal.xml;

import java.io.InputStream;
import java.nio.file.Path;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.ElementSpans;

/** Reads an XML file's elements, without the cells of its layers. */
public final class XmlTree {
    private final XmlInput in;

    private XmlTree(XmlInput in) {
        this.in = in;
    }

    /** The root must be called {@code rootName}. */
    public static Element read(Path file, InputStream bytes, String rootName) throws ProblemException {
        return read(new XmlInput(file, bytes), rootName);
    }

    static Element read(XmlInput in, String rootName) throws ProblemException {
        if (!in.name().equals(rootName)) {
            throw in.error("Expected a Tiled <" + rootName + ">, but found <" + in.name() + ">");
        }
        Element root = new XmlTree(in).readElement(0, 0, false);
        in.finish();
        return root;
    }

    private Element readElement(long leadStart, int depth, boolean holdsCells) throws ProblemException {
        Element element = in.element();
        Span startTag = in.startTag();
        int comments = in.comments();
        long tailStart = startTag.end();
        String text = holdsCells ? "" : in.wholeText();
        while (in.nextChild()) {
            String name = in.name();
            if (holdsCells && name.equals("tile")) {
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
        element.setSpans(
                new ElementSpans(leadStart, startTag, tailStart, in.lastEndTag(), depth, in.comments() > comments));
        return element;
    }
}
