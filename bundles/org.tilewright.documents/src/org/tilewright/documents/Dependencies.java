package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.Source;
import org.tilewright.model.Asset;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.Template;
import org.tilewright.model.Tileset;

/** Serves a format while it reads one file, and remembers the files that it took and the warnings that it gave. */
final class Dependencies implements ReadContext {
    private final SharedAssets shared;
    private final Path file;
    private final Progress progress;
    private final int chunkSize;
    private final List<SharedAssets.Shared> taken = new ArrayList<>();

    /** This file, and those that are waiting for it to be read. */
    private final Set<Path> underWay = new HashSet<>();

    private final Set<Problem> warnings = new LinkedHashSet<>();
    private @Nullable Supplier<Project> project;

    Dependencies(SharedAssets shared, Path file, Progress progress, int chunkSize) {
        this.shared = shared;
        this.file = file;
        this.progress = progress;
        this.chunkSize = chunkSize;
        underWay.add(Documents.locate(file));
    }

    /** In place of the nearest one. */
    void useProject(Path projectFile) throws ProblemException {
        warnings.addAll(shared.projects().load(projectFile));
        project = () -> shared.projects().projectIn(projectFile);
    }

    /** For a file that this one's names. */
    Dependencies forPart(Path part) {
        Dependencies dependencies = new Dependencies(shared, part, Progress.IGNORED, chunkSize);
        dependencies.project = project;
        dependencies.underWay.addAll(underWay);
        return dependencies;
    }

    /** Reads a file that is not to be edited. */
    Loaded load(Path part, AssetKind kind) throws ProblemException {
        try (Source source = shared.formats().read(part, kind, this)) {
            return new Loaded(source.asset(), source.unknownParts());
        } catch (IOException failure) {
            release();
            throw new ProblemException(part, failure);
        }
    }

    @Override
    public Tileset tileset(Path part) throws ProblemException {
        if (!shared.formats().canRead(part, AssetKind.TILESET)) {
            warn(new Problem(part, 0, "Not a known tileset format"));
            return Tileset.missing(part);
        }
        return (Tileset) take(part, AssetKind.TILESET);
    }

    @Override
    public Template template(Path part) throws ProblemException {
        return (Template) take(part, AssetKind.TEMPLATE);
    }

    /** With its unsaved changes. One that cannot be read is a warning. */
    @Override
    public synchronized Project project() {
        if (project == null) {
            project = () -> shared.projects().projectFor(file);
            try {
                Optional<Path> found = shared.projects().find(file);
                if (found.isPresent()) {
                    warnings.addAll(shared.projects().load(found.get()));
                }
            } catch (ProblemException unreadable) {
                warn(unreadable.problem());
            }
        }
        return project.get();
    }

    @Override
    public synchronized void warn(Problem problem) {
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

    synchronized List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** Of the files of this kind that were taken, directly or not. */
    List<Problem> unknownParts(AssetKind kind) {
        return taken.stream().flatMap(part -> part.unknownParts(kind)).toList();
    }

    void release() {
        taken.forEach(SharedAssets.Shared::release);
        taken.clear();
    }

    private Asset take(Path part, AssetKind kind) throws ProblemException {
        if (underWay.contains(Documents.locate(part))) {
            throw new ProblemException(file, 0, "This file and " + part.getFileName() + " need each other");
        }
        SharedAssets.Shared found = shared.acquire(part, kind, this);
        taken.add(found);
        warnings.addAll(found.warnings());
        return found.asset();
    }

    /** What a file held, and the parts of it that the model has no place for. */
    record Loaded(Asset asset, List<Problem> unknownParts) {}
}
