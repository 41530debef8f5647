package org.tilewright.documents.internal.journals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilewright.compare.internal.Merge;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.Flat;
import org.tilewright.compare.internal.values.ValueReader;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Asset;
import org.tilewright.model.internal.FileNaming;

/** The unsaved changes to one file, which a run that crashed has left in its journal. Its methods read files, so use a worker. */
public final class LostWork {
    private final JournalFolder folder;
    private final Documents documents;
    private final Path file;
    private final Path readFrom;
    private final Instant time;
    private final List<List<List<Edit>>> lines = new ArrayList<>();

    @SuppressWarnings("unchecked") // As a JournalLog writes it.
    private LostWork(JournalFolder folder, Documents documents, ValueReader reader, List<?> header) throws IOException {
        this.folder = folder;
        this.documents = documents;
        file = Path.of((String) header.get(0));
        readFrom = Path.of((String) header.get(1));
        time = Files.getLastModifiedTime(folder.log()).toInstant();
        reader.setFolder(readFrom.resolveSibling(""));
        for (Optional<List<?>> line = nextPair(reader); line.isPresent(); line = nextPair(reader)) {
            lines.add((List<List<Edit>>) line.get());
        }
    }

    /** Empty if a running program has the journal, or if it holds nothing, and then it is removed. */
    static Optional<LostWork> in(JournalFolder folder, Documents documents) throws IOException {
        Optional<FileChannel> claim = folder.claim();
        if (claim.isEmpty()) {
            return Optional.empty();
        }
        claim.get().close();
        if (hasWholeLine(folder.log())) {
            try (ValueReader reader = ValueReader.open(folder.log(), JournalFolder.FORMAT, JournalFolder.VERSION)) {
                Optional<List<?>> header = nextPair(reader);
                LostWork work = header.isEmpty() ? null : new LostWork(folder, documents, reader, header.get());
                if (work != null && !work.lines.isEmpty()) {
                    return Optional.of(work);
                }
            }
        }
        folder.delete();
        return Optional.empty();
    }

    public Path file() {
        return file;
    }

    /** Of the last change. */
    public Instant time() {
        return time;
    }

    /** Empty if the file is gone, or cannot be read. */
    public Optional<AssetKind> kindOfFile() {
        try {
            return Optional.of(AssetKind.of(documents.assets().peek(file)));
        } catch (ProblemException unreadable) {
            return Optional.empty();
        }
    }

    /** The file's content of today with the work in it. Empty if the two have changed the same thing. */
    public Optional<Asset> mergedWith(Asset current) throws ProblemException {
        try (FileVersion original = documents.version(folder.original(), readFrom)) {
            Asset saved = replayed(original, 0);
            Asset work = replayed(original, 1);
            if (Edit.between(Flat.of(saved), Flat.of(current)).isEmpty()) {
                return Optional.of(work);
            }
            return Optional.of(current)
                    .filter(now -> AssetKind.of(now) == AssetKind.of(saved))
                    .map(now -> Merge.of(saved, now, work))
                    .filter(merge -> merge.conflicts().isEmpty())
                    .map(Merge::asset);
        }
    }

    /** Writes the work to a new file beside its own, and returns that. */
    public Path saveCopy() throws ProblemException {
        Path copy = FileNaming.freeFile(
                file.resolveSibling(""), FileNaming.stemOf(file) + "-recovered", FileNaming.extensionOf(file));
        try (FileVersion original = documents.version(folder.original(), readFrom)) {
            Files.createDirectories(copy.resolveSibling(""));
            original.saveAs(replayed(original, 1), copy);
            return copy;
        } catch (IOException failure) {
            throw new ProblemException(copy, failure);
        }
    }

    /** Removes the journal, and what a save that was cut short has left beside the file. */
    public void discard() throws ProblemException {
        try {
            SafeFile.removeDraftsIn(
                    file.resolveSibling(""),
                    ProcessHandle.current().info().startInstant().orElse(time));
            folder.delete();
        } catch (IOException failure) {
            throw new ProblemException(folder.path(), failure);
        }
    }

    private Asset replayed(FileVersion original, int version) {
        Object flat = Flat.of(original.asset());
        for (List<List<Edit>> line : lines) {
            flat = Edit.apply(flat, line.get(version));
        }
        return Flat.assetOf(flat, List.of(original.asset()));
    }

    private static boolean hasWholeLine(Path log) throws IOException {
        if (!Files.exists(log)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(log)) {
            return new String(in.readNBytes(2 * JournalFolder.FORMAT.length()), StandardCharsets.UTF_8).contains("\n");
        }
    }

    /** Empty at the end, and at a tear. */
    private static Optional<List<?>> nextPair(ValueReader reader) {
        try {
            return reader.next().orElse(null) instanceof List<?> pair && pair.size() == 2
                    ? Optional.of(pair)
                    : Optional.empty();
        } catch (ProblemException torn) {
            return Optional.empty();
        }
    }
}
