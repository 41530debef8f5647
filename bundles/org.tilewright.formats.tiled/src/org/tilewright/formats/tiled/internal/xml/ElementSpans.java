package org.tilewright.formats.tiled.internal.xml;

import org.tilewright.formats.tiled.internal.text.Span;

/**
 * Where an element's tags are. Both are the same span if it closes itself.
 *
 * @param tailStart the end of its last child, or else of its start tag
 * @param depth 0 for the root
 */
public record ElementSpans(Span startTag, Span endTag, long tailStart, int depth) {
    public boolean closesItself() {
        return startTag.equals(endTag);
    }

    public Span content() {
        return new Span(/* start= */ startTag.end(), /* end= */ endTag.start());
    }
}
