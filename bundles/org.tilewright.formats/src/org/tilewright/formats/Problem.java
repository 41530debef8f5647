package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Something wrong with a file.
 *
 * @param line counted from 1, or 0 if it concerns the whole file
 */
public record Problem(Path file, int line, String cause) {
    /** Describes a failed read or write of {@code file} in plain words. */
    public static Problem of(Path file, IOException failure) {
        if (failure instanceof ProblemException known) {
            return known.problem();
        }
        return new Problem(file, 0, causeOf(failure));
    }

    private static String causeOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }

    /** In the form that compilers use: {@code file:line: cause}. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + cause;
    }
}
