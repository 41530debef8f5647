package org.tilewright.documents;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.Listeners;

/**
 * Which project each file belongs to. That is the current project if the file lies in it; else the one in the file's
 * folder or in the nearest above it; else the current one. A project is known by its file. Any thread. Not API.
 */
public final class Projects {
    private static final System.Logger LOG = System.getLogger(Projects.class.getName());

    private final KeptAssets kept;
    private final Map<Path, Optional<Path>> nearestByFolder = new ConcurrentHashMap<>();
    private final Listeners<Projects> listeners = new Listeners<>();
    private volatile Optional<Path> current = Optional.empty();

    Projects(SharedAssets assets) {
        kept = new KeptAssets(assets, AssetKind.PROJECT);
        assets.onReplaced(file -> kept.get(file).ifPresent(project -> listeners.fire(this)));
    }

    /** What a new project in this file holds: its own folder. */
    public static Project emptyFor(Path projectFile) {
        return Project.of(List.of(new Link(".", Documents.locate(projectFile).resolveSibling(""))), List.of());
    }

    /** The project of {@link #fileFor}, or {@link Project#NONE}. */
    public Project projectFor(Path file) {
        return fileFor(file).map(this::projectIn).orElse(Project.NONE);
    }

    /** With its unsaved changes. It reads nothing, and gives {@link Project#NONE} for a file that was never loaded. */
    public Project projectIn(Path projectFile) {
        return kept.get(projectFile).map(Project.class::cast).orElse(Project.NONE);
    }

    /** It reads nothing if a file of the same folder has been opened. */
    public Optional<Path> fileFor(Path file) {
        Path folder = file.resolveSibling("");
        if (!nearestByFolder.containsKey(folder)) {
            prepareFor(file);
        }
        return current.filter(project -> contains(project, file))
                .or(() -> nearestByFolder.getOrDefault(folder, Optional.empty()))
                .or(this::current);
    }

    /** Those of a project's folders whose names can be paths on this system. */
    public List<Path> foldersOf(Path projectFile) {
        return projectIn(projectFile).folders().stream()
                .flatMap(link -> Links.pathOf(link).stream())
                .toList();
    }

    /** The one that the user has opened. */
    public Optional<Path> current() {
        return current;
    }

    /** Reads the project on the calling thread, and makes it the current one. */
    public void open(Path path) throws ProblemException {
        Path file = Documents.locate(path);
        load(file);
        current = Optional.of(file);
        listeners.fire(this);
    }

    /** Reads it again if its file has changed. It stays as it was while that cannot be read. */
    public void refreshCurrent() {
        try {
            for (Path file : current.stream().toList()) {
                load(file);
            }
        } catch (ProblemException unreadable) {
            LOG.log(System.Logger.Level.DEBUG, "Cannot read the project again", unreadable);
        }
    }

    public void closeCurrent() {
        current = Optional.empty();
        listeners.fire(this);
    }

    /** The listener hears when a project has changed, or another is current, on the thread that did it. */
    public Subscription onChange(Consumer<Projects> listener) {
        return listeners.add(listener);
    }

    /** Reads a project, unless it is held and has not changed. Returns what is wrong with it. */
    public List<Problem> load(Path projectFile) throws ProblemException {
        return kept.load(projectFile).warnings();
    }

    /** As {@link #fileFor}, after a new look at the disk. */
    Optional<Path> find(Path file) throws ProblemException {
        Optional<Path> nearest = Optional.empty();
        try {
            for (Path folder : Folders.above(file)) {
                List<Path> found = kept.filesIn(folder);
                if (!found.isEmpty()) {
                    load(found.get(0));
                    nearest = Optional.of(found.get(0));
                    break;
                }
            }
        } finally {
            nearestByFolder.put(file.resolveSibling(""), nearest);
        }
        return fileFor(file);
    }

    /** Does the reading that {@link #fileFor} needs. */
    void prepareFor(Path file) {
        try {
            find(file);
        } catch (ProblemException unreadable) {
            LOG.log(System.Logger.Level.DEBUG, "A file that needs this project warns of it", unreadable);
        }
    }

    private boolean contains(Path projectFile, Path file) {
        return file.startsWith(projectFile.resolveSibling(""))
                || foldersOf(projectFile).stream().anyMatch(file::startsWith);
    }
}
