package org.tilewright.formats.tiled.internal.syntax;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Exporter;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.Patch;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.model.Asset;

/** A format that writes a new file as Tiled would, and an edited one with as much of its text as it can keep. */
public abstract class SyntaxFormat implements MapFormat {
    private final Syntax syntax;

    protected SyntaxFormat(Syntax syntax) {
        this.syntax = syntax;
    }

    @Override
    public final AssetKind kindOf(Path file) throws IOException {
        return syntax.kindOf(file);
    }

    @Override
    public final Source read(Path file, AssetKind kind, ReadContext context) throws IOException {
        return read(file, file, kind, context);
    }

    @Override
    public final Source read(Path content, Path file, AssetKind kind, ReadContext context) throws IOException {
        PrivateCopy copy = PrivateCopy.of(content);
        Source source = null;
        try {
            source = new TextSource(copy, syntax.parse(file, kind, copy, context));
            return source;
        } finally {
            if (source == null) {
                copy.close();
            }
        }
    }

    @Override
    public final void write(Asset asset, Path target, WriteOptions options) throws IOException {
        print(asset, new Habits(), target, options);
    }

    private void print(Asset asset, Habits habits, Path target, WriteOptions options) throws IOException {
        Content text = syntax.print(asset, options.baseFor(target), habits, options);
        store(out -> Content.encode(text, StandardCharsets.UTF_8, out), StandardCharsets.UTF_8, target, options);
    }

    private void store(SafeFile.Content bytes, Charset charset, Path target, WriteOptions options) throws IOException {
        if (!options.minimized()) {
            SafeFile.write(target, bytes);
            return;
        }
        Patch minimizing = new Patch();
        minimizing.rewrite(new Span(0, Long.MAX_VALUE), syntax::minimize);
        try (PrivateCopy spacious = PrivateCopy.of(bytes)) {
            SafeFile.write(target, out -> spacious.write(charset, minimizing, out));
        }
    }

    private final class TextSource implements Source {
        private final PrivateCopy copy;
        private final Syntax.Parsed parsed;

        TextSource(PrivateCopy copy, Syntax.Parsed parsed) {
            this.copy = copy;
            this.parsed = parsed;
        }

        @Override
        public MapFormat format() {
            return SyntaxFormat.this;
        }

        @Override
        public Asset asset() {
            return parsed.asset();
        }

        @Override
        public List<Problem> unknownParts() {
            return parsed.unknownParts();
        }

        @Override
        public List<String> foreignText() {
            return parsed.foreignText().get();
        }

        @Override
        public void copyTo(Path target, WriteOptions options) throws IOException {
            SafeFile.write(target, copy::copyTo);
        }

        @Override
        public void write(Asset edited, Path target, WriteOptions options) throws IOException {
            Patch patch = parsed.patcher().patchFor(edited, options.baseFor(target), options);
            store(out -> copy.write(parsed.charset(), patch, out), parsed.charset(), target, options);
        }

        @Override
        public void writeWith(Exporter other, Asset edited, Path target, WriteOptions options) throws IOException {
            if (other instanceof SyntaxFormat sibling) {
                sibling.print(edited, parsed.lent().get(), target, options);
            } else {
                other.write(edited, target, options);
            }
        }

        @Override
        public void close() throws IOException {
            copy.close();
        }
    }
}
