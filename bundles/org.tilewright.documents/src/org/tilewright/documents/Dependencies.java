package org.tilewright.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.model.Progress;
import org.tilewright.model.Tileset;

/** Serves a format while it reads one map, and remembers the tilesets that it took and the warnings that it gave. */
final class Dependencies implements ReadContext {
    private final SharedTilesets shared;
    private final Progress progress;
    private final int chunkSize;
    private final List<Path> tilesets = new ArrayList<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();

    Dependencies(SharedTilesets shared, Progress progress, int chunkSize) {
        this.chunkSize = chunkSize;
        this.shared = shared;
        this.progress = progress;
    }

    @Override
    public Tileset tileset(Path file) throws ProblemException {
        Tileset tileset = shared.acquire(file, this::warn);
        tilesets.add(file);
        return tileset;
    }

    @Override
    public void warn(Problem problem) {
        warnings.add(problem);
    }

    @Override
    public Progress progress() {
        return progress;
    }

    @Override
    public int chunkSize() {
        return chunkSize;
    }

    List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    void release() {
        tilesets.forEach(shared::release);
        tilesets.clear();
    }
}
