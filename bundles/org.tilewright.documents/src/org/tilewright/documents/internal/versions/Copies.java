package org.tilewright.documents.internal.versions;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;

/** Reads temporary copies of a file, whose own names would tell the user nothing. */
public final class Copies {
    private Copies() {}

    /** {@code role} is as in "their side". */
    public static FileVersion read(Documents documents, Path copy, Path file, String role) throws ProblemException {
        try {
            return documents.version(copy, file);
        } catch (ProblemException failure) {
            Problem problem = failure.problem();
            throw problem.file().equals(Documents.locate(copy)) && Files.exists(copy)
                    ? new ProblemException(
                            Documents.locate(file), problem.line(), "In " + role + ": " + problem.cause())
                    : failure;
        }
    }

    /** What the bytes would be if they were in {@code file}. */
    public static Asset assetOf(Documents documents, InputStream bytes, Path file, String role) throws IOException {
        Path copy = Files.createTempFile("tilewright-", ".version");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                bytes.transferTo(out);
            }
            try (FileVersion version = read(documents, copy, file, role)) {
                return version.asset();
            }
        } finally {
            Files.delete(copy);
        }
    }
}
