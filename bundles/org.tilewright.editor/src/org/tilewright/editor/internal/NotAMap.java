package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;

/** Finds out what a file holds that was opened as a map. Its methods may read the file. */
final class NotAMap {
    private NotAMap() {}

    /** Returns {@code failure} itself unless the file is another editor's project. */
    static ProblemException explain(Formats formats, Path file, ProblemException failure) {
        return formats.importerFor(file)
                .map(importer -> new ProblemException(
                        file,
                        0,
                        "This " + importer.name() + " project is not a map. File > Import turns it into maps."))
                .orElse(failure);
    }

    /** Empty for a map, and for a file of no known kind. */
    static Optional<AssetKind> kindOf(Formats formats, Path file) {
        try {
            return Optional.of(formats.kindOf(file)).filter(kind -> kind != AssetKind.MAP);
        } catch (ProblemException ofNoKnownKind) {
            return Optional.empty();
        }
    }
}
