package org.tilewright.formats.tiled.internal.tree;

import org.tilewright.formats.tiled.internal.text.Span;

/**
 * Where an element's tags are. Both are the same span if it closes itself. In JSON, only layer data has spans: its
 * brackets or quotes.
 *
 * @param leadStart where the white space and comments before it start
 * @param tailStart the end of its last child, or else of its start tag
 * @param depth 0 for the root
 */
public record ElementSpans(long leadStart, Span startTag, long tailStart, Span endTag, int depth, boolean hasComments) {
    static final ElementSpans NOWHERE = new ElementSpans(0, Span.at(0), 0, Span.at(0), 0, false);

    public boolean closesItself() {
        return startTag.equals(endTag);
    }

    public Span content() {
        return new Span(/* start= */ startTag.end(), /* end= */ endTag.start());
    }

    public Span whole() {
        return new Span(startTag.start(), endTag.end());
    }
}
