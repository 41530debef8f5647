package org.tilewright.documents.internal.journals;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.Flat;
import org.tilewright.compare.internal.values.ValueWriter;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.model.Asset;

/** A log that is being written. One thread at a time. */
final class JournalLog implements Closeable {
    private final JournalFolder folder;
    private final Path file;
    private final FileChannel channel;
    private final ValueWriter writer;
    private Version saved;
    private Version work;
    private boolean inPlace;

    JournalLog(JournalFolder folder, Path file, OpenFile.Original original) throws IOException {
        this.file = file;
        this.folder = folder;
        saved = new Version(original.source().asset(), Flat.of(original.source().asset()));
        work = saved;
        channel = FileChannel.open(
                folder.draft(),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE);
        try {
            writer = new ValueWriter(
                    Channels.newOutputStream(channel),
                    JournalFolder.FORMAT,
                    JournalFolder.VERSION,
                    original.file().resolveSibling(""));
            writer.writeLine(List.of(file.toString(), original.file().toString()));
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    Path file() {
        return file;
    }

    /** It returns once the disk has them. */
    void append(Asset savedNow, Asset workNow) throws IOException {
        Version nextSaved = saved.next(savedNow);
        Version nextWork = work.next(workNow);
        List<List<Edit>> line =
                List.of(Edit.between(saved.flat, nextSaved.flat), Edit.between(work.flat, nextWork.flat));
        if (!line.stream().allMatch(List::isEmpty)) {
            writer.writeLine(line);
            channel.force(false);
        }
        if (!inPlace) {
            Files.move(folder.draft(), folder.log(), StandardCopyOption.ATOMIC_MOVE);
            inPlace = true;
        }
        saved = nextSaved;
        work = nextWork;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private record Version(Asset asset, Object flat) {
        Version next(Asset now) {
            return now.equals(asset) ? this : new Version(now, Flat.of(now));
        }
    }
}
