package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;

/** One version of a file of any kind, which is not open for editing. Not API. */
public final class FileVersion implements AutoCloseable {
    private final Formats formats;
    private final Path file;
    private final Dependencies context;
    private final Source source;

    private FileVersion(Formats formats, Path file, Dependencies context, Source source) {
        this.formats = formats;
        this.file = file;
        this.context = context;
        this.source = source;
    }

    static FileVersion read(SharedAssets shared, Path content, Path file) throws ProblemException {
        Dependencies context = shared.contextFor(file);
        try {
            return new FileVersion(
                    shared.formats(), file, context, shared.formats().readAs(content, file, context));
        } catch (ProblemException unreadable) {
            context.release();
            throw unreadable;
        }
    }

    public Asset asset() {
        return source.asset();
    }

    public List<Problem> warnings() {
        return context.warnings();
    }

    /** As {@link Source#foreignText}. */
    public List<String> foreignText() {
        return source.foreignText();
    }

    /** What a later version has of {@link #foreignText}. It writes and reads a temporary file to see. */
    public List<String> foreignTextKeptIn(Asset asset) throws IOException {
        Path trial = Files.createTempFile("tilewright", null);
        try {
            draft(asset, trial);
            try (Source written = formats.readAs(trial, file, context)) {
                return written.foreignText();
            }
        } finally {
            Files.deleteIfExists(trial);
        }
    }

    /** Refuses a version that holds another kind of asset than this one. */
    public void requireSameKind(FileVersion other, Path itsFile) throws ProblemException {
        if (AssetKind.of(other.asset()) != AssetKind.of(asset())) {
            throw new ProblemException(
                    itsFile,
                    0,
                    "This is a " + AssetKind.of(other.asset()).noun() + ", and the other is a "
                            + AssetKind.of(asset()).noun());
        }
    }

    /** Writes a later version with as much of this one's text as it can. Returns what its format left out. */
    public List<Problem> saveAs(Asset asset, Path target) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        formats.requireReadable(target, AssetKind.of(asset));
        formats.write(asset, source, target, WriteOptions.usual(context::project, leftOut::add));
        return leftOut;
    }

    /** As {@link #saveAs}, for content that is to take this version's place, whatever it is called until then. */
    public List<Problem> draft(Asset asset, Path draft) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        try {
            source.write(
                    asset,
                    draft,
                    new WriteOptions(null, false, context::project, leftOut::add, file.resolveSibling("")));
            return leftOut;
        } catch (IOException failure) {
            throw new ProblemException(file, 0, Problem.of(file, failure).cause());
        }
    }

    @Override
    public void close() throws ProblemException {
        context.release();
        try {
            source.close();
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }
}
