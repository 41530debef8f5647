package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Link;
import org.tilewright.model.Project;

/**
 * A project file, with its unsaved changes and their history. {@link Projects} holds one for each file, and tells of
 * every change. Any thread; only {@link #save}, {@link #reload} and {@link #refresh} touch the disk. Not API.
 */
public final class ProjectDocument {
    private static final System.Logger LOG = System.getLogger(ProjectDocument.class.getName());

    private final SharedAssets assets;
    private final Path file;
    private final Consumer<ProjectDocument> onChange;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    /** Held while the file is read or written, which edits do not wait for. */
    private final Object disk = new Object();

    private volatile Reading reading;
    private volatile Project project;
    private volatile Project saved;

    /** The text that the first save found. A project that is only read keeps no copy of its file. */
    private @Nullable Source source;

    ProjectDocument(SharedAssets assets, Path file, Consumer<ProjectDocument> onChange) throws ProblemException {
        this.assets = assets;
        this.file = file;
        this.onChange = onChange;
        reading = read();
        saved = reading.project;
        project = saved;
    }

    public Path file() {
        return file;
    }

    public Path folder() {
        return file.resolveSibling("");
    }

    /** The file's name without its extension. */
    public String name() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** The project's folders, but for those whose names cannot be paths on this system. */
    public List<Path> folders() {
        List<Path> paths = new ArrayList<>();
        for (Link link : project.folders()) {
            try {
                paths.add(link.path());
            } catch (InvalidPathException notAPath) {
                LOG.log(System.Logger.Level.DEBUG, "Not a folder: " + link.text(), notAPath);
            }
        }
        return paths;
    }

    public KnownFile knownFile() {
        return reading.known;
    }

    public Project project() {
        return project;
    }

    /** What was wrong with the files but did not keep the project from opening. */
    public List<Problem> warnings() {
        return reading.warnings;
    }

    public boolean isDirty() {
        return !project.equals(saved);
    }

    /** Makes one undo step, or none if nothing changes. */
    public void edit(String name, UnaryOperator<Project> change) {
        synchronized (this) {
            Project next = change.apply(project);
            if (next.equals(project)) {
                return;
            }
            done.push(new Step(name, project));
            undone.clear();
            project = next;
        }
        onChange.accept(this);
    }

    public synchronized Optional<String> undoName() {
        return Optional.ofNullable(done.peek()).map(Step::name);
    }

    public synchronized Optional<String> redoName() {
        return Optional.ofNullable(undone.peek()).map(Step::name);
    }

    public void undo() {
        step(done, undone);
    }

    public void redo() {
        step(undone, done);
    }

    /** Writes the lines that changed. It fails if another program has changed the file. */
    public void save(WriteGate gate) throws ProblemException {
        synchronized (disk) {
            Project snapshot = project;
            gate.pass(() -> reading.known.write(
                    file,
                    () -> assets.formats()
                            .write(snapshot, source(), file, WriteOptions.usual(() -> snapshot, nothingToLose -> {}))));
            saved = snapshot;
        }
        onChange.accept(this);
    }

    /** Drops unsaved changes for what the file holds. Undo starts afresh. */
    public void reload() throws ProblemException {
        readAgain(true);
    }

    /** As {@link #reload}, if another program has changed the file and nothing is unsaved. */
    public void refresh() throws ProblemException {
        boolean stale;
        synchronized (disk) {
            stale = !isDirty() && reading.isStale();
        }
        if (stale) {
            readAgain(false);
        }
    }

    private void readAgain(boolean dropChanges) throws ProblemException {
        synchronized (disk) {
            Reading next = read();
            synchronized (this) {
                if (isDirty() && !dropChanges) {
                    return;
                }
                reading = next;
                saved = next.project;
                project = saved;
                done.clear();
                undone.clear();
            }
            discardSource();
        }
        onChange.accept(this);
    }

    private void step(Deque<Step> from, Deque<Step> to) {
        synchronized (this) {
            Step step = from.poll();
            if (step == null) {
                return;
            }
            to.push(new Step(step.name, project));
            project = step.other;
        }
        onChange.accept(this);
    }

    private Reading read() throws ProblemException {
        KnownFile known = new KnownFile(file);
        Dependencies context = assets.contextFor(file);
        Project found = (Project) context.load(file, AssetKind.PROJECT).asset();
        return new Reading(found, context.warnings(), known, objectTypesOf(found));
    }

    private static @Nullable KnownFile objectTypesOf(Project project) {
        try {
            return project.objectTypesFile() == null
                    ? null
                    : new KnownFile(project.objectTypesFile().path());
        } catch (InvalidPathException amongTheWarnings) {
            return null;
        }
    }

    private @Nullable Source source() {
        if (source == null) {
            try {
                source = assets.formats().read(file, AssetKind.PROJECT, assets.contextFor(file));
            } catch (ProblemException goneOrBroken) {
                LOG.log(System.Logger.Level.DEBUG, "There is no text to keep", goneOrBroken);
            }
        }
        return source;
    }

    private void discardSource() {
        Source old = source;
        try (old) {
            source = null;
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "Cannot discard the private copy of " + file, failure);
        }
    }

    /** {@code other} is the project on the far side of the step. */
    private record Step(String name, Project other) {}

    /** One reading of the file, and of the object types that it names. */
    private record Reading(
            Project project,
            List<Problem> warnings,
            KnownFile known,
            @Nullable KnownFile objectTypes) {
        boolean isStale() {
            return known.wouldReplaceNewer(known.path()) || (objectTypes != null && objectTypes.hasNewVersion());
        }
    }
}
