package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** A way of storing assets that can also be read. Publish one as a {@code MapFormat} service to add it. */
public interface MapFormat extends Exporter {
    /** What a file holds, if its extension suits several kinds. */
    AssetKind kindOf(Path file) throws IOException;

    /** Reads the file at an absolute path; it is an error if it holds another kind. The caller closes the result. */
    Source read(Path file, AssetKind kind, ReadContext context) throws IOException;

    /** Reads {@code content}, such as a version from git, as if it were in {@code file}. Unless this is overridden, it reads a hidden copy beside that. */
    default Source read(Path content, Path file, AssetKind kind, ReadContext context) throws IOException {
        if (content.equals(file)) {
            return read(file, kind, context);
        }
        Path copy = file.resolveSibling("." + UUID.randomUUID() + "-" + file.getFileName());
        try {
            return read(Files.copy(content, copy), kind, context);
        } catch (IOException failure) {
            Problem problem = Problem.of(copy, failure);
            throw problem.file().equals(copy) ? new ProblemException(file, problem.line(), problem.cause()) : failure;
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
