package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.formats.Formats;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Tileset;

/** External tilesets, each held once for as long as an open map uses it. Any thread. */
final class SharedTilesets {
    private final Formats formats;
    private final Map<Path, Shared> byFile = new HashMap<>();

    SharedTilesets(Formats formats) {
        this.formats = formats;
    }

    synchronized Tileset acquire(Path file, Consumer<Problem> warnings) throws ProblemException {
        Shared shared = byFile.get(file);
        if (shared == null) {
            shared = read(file);
            byFile.put(file, shared);
        }
        shared.users++;
        shared.warnings.forEach(warnings);
        return shared.tileset;
    }

    synchronized void release(Path file) {
        byFile.computeIfPresent(file, (unused, shared) -> --shared.users == 0 ? null : shared);
    }

    private Shared read(Path file) throws ProblemException {
        Optional<MapFormat> format = formats.forTileset(file);
        if (format.isEmpty()) {
            return new Shared(Tileset.missing(file), List.of(new Problem(file, 0, "Not a known tileset format")));
        }
        List<Problem> warnings = new ArrayList<>();
        try {
            return new Shared(format.get().readTileset(file, warnings::add), warnings);
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }

    private static final class Shared {
        private final Tileset tileset;
        private final List<Problem> warnings;
        private int users;

        Shared(Tileset tileset, List<Problem> warnings) {
            this.tileset = tileset;
            this.warnings = warnings;
        }
    }
}
