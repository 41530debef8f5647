package org.tilewright.formats.tiled.internal.text;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to spans of a file's text. They must not overlap, and those at one place keep their order. */
public final class Patch {
    private static final int EXCERPT_BUFFER = 256;

    private final List<Splice> splices = new ArrayList<>();

    /** Shared with the patches of the excerpts. */
    private final List<Excerpt> excerpts;

    public Patch() {
        this(new ArrayList<>());
    }

    private Patch(List<Excerpt> excerpts) {
        this.excerpts = excerpts;
    }

    public void rewrite(Span span, Rewrite rewrite) {
        splices.add(new Splice(span, rewrite));
    }

    public void replace(Span span, Content content) {
        rewrite(span, (original, out) -> content.writeTo(out));
    }

    public void remove(Span span) {
        replace(span, out -> {});
    }

    /** Text that is wanted in another place, with changes of its own. It is held in memory. */
    public Excerpt excerpt(Span span) {
        Excerpt excerpt = new Excerpt(span, new Patch(excerpts));
        excerpts.add(excerpt);
        return excerpt;
    }

    public boolean isEmpty() {
        return splices.isEmpty();
    }

    /** Must come before {@link #apply}, with a cursor of its own. */
    void loadExcerpts(TextCursor text) throws IOException {
        excerpts.sort(Comparator.comparingLong(excerpt -> excerpt.span.start()));
        Span outer = Span.at(0);
        String outerText = "";
        for (Excerpt excerpt : excerpts) {
            if (excerpt.span.end() > outer.end()) {
                outer = excerpt.span;
                text.moveTo(outer);
                outerText = text.readRest();
            }
            excerpt.original = outerText.substring(
                    (int) (excerpt.span.start() - outer.start()), (int) (excerpt.span.end() - outer.start()));
        }
    }

    void apply(TextCursor text, Writer out) throws IOException {
        splices.sort(Comparator.comparing(
                Splice::span, Comparator.comparingLong(Span::start).thenComparingLong(Span::end)));
        for (Splice splice : splices) {
            text.limitTo(splice.span.start());
            text.copyRest(out);
            text.limitTo(splice.span.end());
            splice.rewrite.apply(text, out);
            text.copyRest(Writer.nullWriter());
        }
        text.limitTo(Long.MAX_VALUE);
        text.copyRest(out);
    }

    /** Writes what takes a span's place. */
    public interface Rewrite {
        /** Whatever of {@code original} is left unread is dropped. */
        void apply(TextCursor original, Writer out) throws IOException;
    }

    /** A span that is copied to another place. */
    public static final class Excerpt {
        private final Span span;
        private final Patch patch;
        private String original = "";

        private Excerpt(Span span, Patch patch) {
            this.span = span;
            this.patch = patch;
        }

        public Patch patch() {
            return patch;
        }

        /** With its changes made. It can be asked for only while the file is written. */
        public String text() throws IOException {
            StringWriter out = new StringWriter();
            patch.apply(new TextCursor(new StringReader(original), span.start(), EXCERPT_BUFFER), out);
            return out.toString();
        }
    }

    private record Splice(Span span, Rewrite rewrite) {}
}
