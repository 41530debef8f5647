package org.tilewright.documents.internal.journals;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * Where one document's journal is. The log's first line has the document's file, and the file that {@link #original} was read
 * from. Each later line has two lists of edits, which start from that: for the saved version, and for the edited one.
 */
record JournalFolder(Path path) {
    static final String FORMAT = "tilewright-journal";
    static final int VERSION = 1;

    Path log() {
        return path.resolve("log");
    }

    /** A new log, until it has all that the last one had. */
    Path draft() {
        return path.resolve("draft");
    }

    /** The bytes of the file as it was opened. */
    Path original() {
        return path.resolve("original");
    }

    /** Empty while a program that is running has the folder. Closing the channel lets go of it. */
    Optional<FileChannel> claim() throws IOException {
        FileChannel lock = FileChannel.open(
                Files.createDirectories(path).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            return Optional.empty();
        }
        return Optional.of(lock);
    }

    void delete() throws IOException {
        Files.deleteIfExists(log());
        if (Files.isDirectory(path)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
            Files.delete(path);
        }
    }
}
