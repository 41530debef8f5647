package org.tilewright.formats.tiled.internal.text;

/** A stretch of a file's text, in UTF-16 characters counted after any byte order mark. The end is not included. */
public record Span(long start, long end) {
    public static Span at(long place) {
        return new Span(place, place);
    }
}
