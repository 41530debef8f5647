package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.Writer;
import java.util.function.UnaryOperator;

/** A span of a file's text and the way to rewrite it. */
public record Splice(Span span, Rewrite rewrite) {
    public static Splice replacing(Span span, UnaryOperator<String> edit) {
        return new Splice(span, (original, out) -> out.write(edit.apply(original.readRest())));
    }

    /** Writes what takes a span's place. */
    public interface Rewrite {
        /** Whatever of {@code original} is left unread is dropped. */
        void apply(TextCursor original, Writer out) throws IOException;
    }
}
