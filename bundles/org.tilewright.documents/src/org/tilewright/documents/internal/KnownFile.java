package org.tilewright.documents.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.internal.Links;

/**
 * The version of a file that a document last read or wrote. It tells when another program has changed the file, and keeps
 * a save from replacing that. A file that is only touched has not changed. Its methods may read the whole file, so call
 * them on a worker.
 */
public final class KnownFile {
    private volatile Path file;
    private volatile Version seen;
    private volatile Version ours;
    private volatile Version refused = Version.NONE;
    private boolean seenIsNews;

    /** Call this before the file is read, so that a change during the reading is noticed. */
    public KnownFile(Path file) {
        this(file, Version.NONE.refreshed(file));
    }

    private KnownFile(Path file, Version first) {
        this.file = file;
        ours = first;
        seen = first;
    }

    /** For waiting until a file that cannot be loaded changes. It reads nothing, so even a touch then counts. */
    public static KnownFile unread(Path file) {
        return new KnownFile(file, Version.NONE.refreshed(file, false));
    }

    /** The file's size and checksum, as two words. */
    static String fingerprintOf(Path file) {
        Version now = Version.NONE.refreshed(file);
        return now.size() + " " + now.checksum();
    }

    public Path path() {
        return file;
    }

    /** Whether there was no file at the last look. It reads nothing. */
    public boolean isMissing() {
        return seen.isMissing();
    }

    /** Follows a file that something else has moved. It reads nothing. */
    public void movedTo(Path target) {
        file = target;
    }

    /** Whether the file holds something that is neither ours nor was reported by an earlier call. */
    public synchronized boolean hasNewVersion() {
        boolean news = isForeign() && seenIsNews;
        seenIsNews = false;
        return news;
    }

    /** Lets a write replace the version that was refused last, but no later one. It reads nothing. */
    public void allowReplacing() {
        ours = refused;
    }

    /** Runs {@code write}, after which {@code target} is the known file. It refuses if that {@link #wouldReplaceNewer}. */
    public synchronized void write(Path target, WriteGate.Write write) throws ProblemException {
        if (wouldReplaceNewer(target)) {
            seenIsNews = false;
            refused = seen;
            throw new ProblemException(target, 0, "Another program has changed the file since it was read");
        }
        write.run();
        file = target;
        ours = Version.NONE.refreshed(target);
        seen = ours;
    }

    /** Whether {@code target} is this file, and holds another program's version. */
    public synchronized boolean wouldReplaceNewer(Path target) {
        return isAt(target) && isForeign();
    }

    /** Whether {@code target} leads to this file, by whatever name or link. */
    public boolean isAt(Path target) {
        return Links.isSameFile(file, target);
    }

    private boolean isForeign() {
        Version now = seen.refreshed(file);
        seenIsNews |= !now.holdsSameAs(seen);
        seen = now;
        return !now.isMissing() && !now.holdsSameAs(ours);
    }

    /** {@code stamp} is what the file system says of the file, which spares reading one that nothing has touched. */
    private record Version(String stamp, long size, long checksum) {
        /** Unlike any checksum. */
        private static final long UNREAD = -1;

        static final Version NONE = new Version("", -1, 0);

        boolean isMissing() {
            return size < 0;
        }

        boolean holdsSameAs(Version other) {
            return size == other.size && checksum == other.checksum;
        }

        Version refreshed(Path file) {
            return refreshed(file, true);
        }

        Version refreshed(Path file, boolean read) {
            try {
                BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
                String next = now.fileKey() + " " + now.lastModifiedTime() + " " + now.size();
                if (!now.isRegularFile()) {
                    return NONE;
                }
                return next.equals(stamp) ? this : new Version(next, now.size(), read ? checksumOf(file) : UNREAD);
            } catch (IOException gone) {
                return NONE;
            }
        }

        private static long checksumOf(Path file) {
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                in.transferTo(OutputStream.nullOutputStream());
                return in.getChecksum().getValue();
            } catch (IOException unreadable) {
                return UNREAD;
            }
        }
    }
}
