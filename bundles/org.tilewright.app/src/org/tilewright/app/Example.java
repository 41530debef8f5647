package org.tilewright.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;

/** The example map that comes with the product. */
final class Example {
    private static final String FOLDER = "examples/island";

    private Example() {}

    /** The user's own copy, beside the workspace. Files that are there already are kept, with whatever was painted. */
    static Path writableCopy() throws ProblemException {
        Path original = Folders.product().resolve(FOLDER);
        Path copy = Folders.workspace().resolveSibling(FOLDER);
        try (Stream<Path> files = Files.list(original)) {
            Files.createDirectories(copy);
            for (Path file : files.toList()) {
                Path target = copy.resolve(file.getFileName());
                if (!Files.exists(target)) {
                    SafeFile.write(target, out -> Files.copy(file, out));
                }
            }
        } catch (IOException failure) {
            throw new ProblemException(copy, failure);
        }
        return copy.resolve("island.tmx");
    }
}
