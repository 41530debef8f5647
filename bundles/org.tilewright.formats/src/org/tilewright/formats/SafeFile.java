package org.tilewright.formats;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Instant;
import java.util.UUID;

/** Writes a file beside its place and renames it, so that a failure leaves the old file whole. */
public final class SafeFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private SafeFile() {}

    /** An existing file keeps its permissions, and a symbolic link keeps pointing at the file that is rewritten. */
    public static void write(Path file, Content content) throws ProblemException {
        try {
            Path target = realPathOf(file.toAbsolutePath());
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                throw new ProblemException(file, 0, "Not a regular file");
            }
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new ProblemException(file, 0, "The file is read-only");
            }
            if (!Files.isDirectory(target.resolveSibling(""))) {
                throw new ProblemException(file, 0, "Its folder does not exist");
            }
            Path draft = draftBeside(target);
            // For a program that is interrupted.
            draft.toFile().deleteOnExit();
            try {
                writeDraft(draft, target, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }

    /** A hidden name that no file has. Not API. */
    public static Path draftBeside(Path file) {
        return file.resolveSibling(".tilewright-" + UUID.randomUUID() + ".tmp");
    }

    /** Those that a program which was killed has left, and that nothing has written since {@code time}. Not API. */
    public static void removeDraftsIn(Path folder, Instant time) throws IOException {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".tilewright-*.tmp")) {
                for (Path draft : drafts) {
                    if (Files.getLastModifiedTime(draft).toInstant().isBefore(time)) {
                        Files.delete(draft);
                    }
                }
            }
        }
    }

    /** The file itself need not exist. */
    private static Path realPathOf(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException absent) {
            return Files.isSymbolicLink(file) ? realPathOf(file.resolveSibling(Files.readSymbolicLink(file))) : file;
        }
    }

    private static void writeDraft(Path draft, Path target, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    /** Produces a file's bytes. */
    public interface Content {
        /** Must leave {@code out} open. */
        void writeTo(OutputStream out) throws IOException;
    }
}
