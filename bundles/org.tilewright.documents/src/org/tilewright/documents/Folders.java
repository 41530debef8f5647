package org.tilewright.documents;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;

/** Lists folders. */
final class Folders {
    private Folders() {}

    /** By name. The extensions are in lower case, and without the dot. */
    static List<Path> filesIn(Path folder, List<String> extensions) throws ProblemException {
        List<String> endings =
                extensions.stream().map(extension -> "." + extension).toList();
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            each -> endings.stream().anyMatch(each.toString().toLowerCase(Locale.ROOT)::endsWith))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new ProblemException(folder, unreadable);
        } catch (UncheckedIOException unreadable) {
            throw new ProblemException(folder, Objects.requireNonNull(unreadable.getCause()));
        }
    }

    /** The file's own and those above it, the nearest first, as far as they can be read. */
    static List<Path> above(Path file) {
        return Stream.iterate(file.getParent(), folder -> folder != null && Files.isReadable(folder), Path::getParent)
                .toList();
    }
}
