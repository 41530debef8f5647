package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.ElementSpans;

/**
 * Changes to the text of one element. Exactly one of {@link #changeAttributes}, {@link #close}, {@link #replaceContent}
 * and {@link #append} must be called, since each brings the start tag up to date.
 */
record XmlSplices(XmlLayout layout, Element element, Draft before, Draft after, Patch patch) {
    void changeAttributes() {
        if (!before.attributes().equals(after.attributes())
                || !StaleAttributes.of(before, after).isEmpty()) {
            patch.rewrite(spans().startTag(), (tag, out) -> out.write(edited(tag.readRest())));
        }
    }

    /** Drops the content and the end tag. */
    void close() {
        patch.rewrite(spans().startTag(), (tag, out) -> out.write(withoutEnd(edited(tag.readRest())) + "/>"));
        if (!spans().closesItself()) {
            patch.remove(new Span(spans().startTag().end(), spans().endTag().end()));
        }
    }

    void replaceContent(Content content) {
        if (spans().closesItself()) {
            patch.rewrite(spans().startTag(), (tag, out) -> {
                out.write(withoutEnd(edited(tag.readRest())) + ">");
                content.writeTo(out);
                out.write("</" + element.name() + ">");
            });
        } else {
            changeAttributes();
            patch.replace(spans().content(), content);
        }
    }

    /** Adds children, if there are any, at the end. */
    void append(List<Content> children) {
        Content tail = out -> {
            writeLines(children, out);
            out.write(layout.newLine(spans().depth()));
        };
        if (spans().closesItself() && !children.isEmpty()) {
            replaceContent(tail);
            return;
        }
        changeAttributes();
        if (!children.isEmpty()) {
            patch.rewrite(new Span(spans().tailStart(), spans().endTag().start()), (original, out) -> {
                out.write(original.readRest().stripTrailing());
                tail.writeTo(out);
            });
        }
    }

    void insertBefore(Element child, List<Content> children) {
        if (!children.isEmpty()) {
            patch.replace(Span.at(child.spans().leadStart()), out -> writeLines(children, out));
        }
    }

    /** Comments before the child stay. */
    void remove(Element child) {
        Span lead = new Span(child.spans().leadStart(), child.spans().startTag().start());
        patch.rewrite(lead, (original, out) -> out.write(original.readRest().stripTrailing()));
        patch.remove(child.spans().whole());
    }

    private void writeLines(List<Content> children, Writer out) throws IOException {
        for (Content child : children) {
            out.write(layout.newLine(spans().depth() + 1));
            child.writeTo(out);
        }
    }

    private String edited(String startTag) throws IOException {
        String tag = startTag;
        for (String name : StaleAttributes.of(before, after)) {
            tag = StartTag.without(tag, name);
        }
        Set<String> predecessors = new HashSet<>();
        for (Map.Entry<String, Object> attribute : after.attributes().entrySet()) {
            if (!attribute.getValue().equals(before.attributes().get(attribute.getKey()))) {
                tag = StartTag.with(tag, attribute.getKey(), layout.attribute(attribute.getValue()), predecessors);
            }
            predecessors.add(attribute.getKey());
        }
        return tag;
    }

    private String withoutEnd(String tag) {
        return tag.substring(0, tag.length() - (spans().closesItself() ? "/>" : ">").length());
    }

    private ElementSpans spans() {
        return element.spans();
    }
}
