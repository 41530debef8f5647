package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;

/** Says what to do with a file that was opened as a map but holds something else. */
final class NotAMap {
    private NotAMap() {}

    /** Returns {@code failure} itself if the file is a map, or of no known kind. It may read the file. */
    static ProblemException explain(Formats formats, Path file, ProblemException failure) {
        return formats.importerFor(file)
                .map(importer -> "This " + importer.name() + " project is not a map. File > Import turns it into maps.")
                .or(() -> adviceByKind(formats, file))
                .map(advice -> new ProblemException(file, 0, advice))
                .orElse(failure);
    }

    /** It may read the file. */
    static boolean isTileset(Formats formats, Path file) {
        try {
            return formats.kindOf(file) == AssetKind.TILESET;
        } catch (ProblemException ofNoKnownKind) {
            return false;
        }
    }

    private static Optional<String> adviceByKind(Formats formats, Path file) {
        try {
            return switch (formats.kindOf(file)) {
                case MAP, TILESET -> Optional.empty();
                case TEMPLATE -> Optional.of("This is a template, not a map. Open a map that uses it.");
                case WORLD -> Optional.of("This is a world, not a map. Open one of its maps.");
                case PROJECT -> Optional.of("This is a project, not a map. Open one of its maps.");
            };
        } catch (ProblemException ofNoKnownKind) {
            return Optional.empty();
        }
    }
}
