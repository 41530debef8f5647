package org.tilewright.documents;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;

/**
 * Which project each file belongs to. That is the current project if the file lies in it; else the one in the file's
 * folder or in the nearest above it; else the current one. Each project is held once. Any thread. Not API.
 */
public final class Projects {
    private static final System.Logger LOG = System.getLogger(Projects.class.getName());

    private final SharedAssets assets;
    private final Map<Path, ProjectDocument> held = new ConcurrentHashMap<>();
    private final Map<Path, Optional<ProjectDocument>> nearestByFolder = new ConcurrentHashMap<>();
    private final Listeners<ProjectDocument> listeners = new Listeners<>();
    private volatile @Nullable ProjectDocument current;

    Projects(SharedAssets assets) {
        this.assets = assets;
    }

    /** Of project files: lower case, without the dot. */
    public List<String> extensions() {
        return assets.formats().extensions(AssetKind.PROJECT);
    }

    public boolean isNamedAsProject(Path file) {
        return assets.formats().canRead(file, AssetKind.PROJECT);
    }

    /** The project of {@link #documentFor} with its unsaved changes, or {@link Project#NONE}. */
    public Project projectFor(Path file) {
        return documentFor(file).map(ProjectDocument::project).orElse(Project.NONE);
    }

    /** It reads nothing if a map or tileset of the file's folder has been opened. */
    public Optional<ProjectDocument> documentFor(Path file) {
        if (!nearestByFolder.containsKey(file.resolveSibling(""))) {
            prepareFor(file);
        }
        ProjectDocument chosen = current;
        return chosen != null && contains(chosen, file)
                ? Optional.of(chosen)
                : nearestByFolder
                        .getOrDefault(file.resolveSibling(""), Optional.empty())
                        .or(this::current);
    }

    /** The one that the user has opened. */
    public Optional<ProjectDocument> current() {
        return Optional.ofNullable(current);
    }

    public void setCurrent(@Nullable ProjectDocument next) {
        ProjectDocument changed = next == null ? current : next;
        current = next;
        if (changed != null) {
            listeners.fire(changed);
        }
    }

    public List<ProjectDocument> unsaved() {
        return held.values().stream().filter(ProjectDocument::isDirty).toList();
    }

    /**
     * The listener hears of a project that was edited, saved or read again, or that became or ceased to be the current
     * one, on the thread that did it.
     */
    public Subscription onChange(Consumer<ProjectDocument> listener) {
        return listeners.add(listener);
    }

    /** Reads the file on the calling thread, unless it is held and has not changed. It does not become current. */
    public ProjectDocument open(Path path) throws ProblemException {
        Path file = Documents.locate(path);
        ProjectDocument known = held.get(file);
        if (known != null && (known.isDirty() || Files.exists(file))) {
            known.refresh();
            return known;
        }
        ProjectDocument fresh = new ProjectDocument(assets, file, listeners::fire);
        return Objects.requireNonNullElse(held.putIfAbsent(file, fresh), fresh);
    }

    /** Makes or replaces a file, with a project whose only folder is its own. */
    public ProjectDocument create(Path path, WriteGate gate) throws ProblemException {
        Path file = Documents.locate(path);
        assets.formats().requireReadable(file, AssetKind.PROJECT);
        Project empty = Project.of(List.of(new Link(".", file.resolveSibling(""))), List.of());
        gate.pass(
                () -> assets.formats().write(empty, null, file, WriteOptions.usual(() -> empty, nothingToLose -> {})));
        ProjectDocument created = open(file);
        created.reload();
        return created;
    }

    /** As {@link #documentFor}, after a new look at the disk. */
    Optional<ProjectDocument> find(Path file) throws ProblemException {
        Optional<ProjectDocument> nearest = Optional.empty();
        try {
            Path found = nearestProject(file);
            nearest = found == null ? nearest : Optional.of(open(found));
        } finally {
            nearestByFolder.put(file.resolveSibling(""), nearest);
        }
        return documentFor(file);
    }

    /** Does the reading that {@link #documentFor} needs. */
    void prepareFor(Path file) {
        try {
            find(file);
        } catch (ProblemException unreadable) {
            LOG.log(System.Logger.Level.DEBUG, "A file that needs this project warns of it", unreadable);
        }
    }

    private static boolean contains(ProjectDocument project, Path file) {
        return file.startsWith(project.folder()) || project.folders().stream().anyMatch(file::startsWith);
    }

    private @Nullable Path nearestProject(Path file) throws ProblemException {
        List<String> endings =
                extensions().stream().map(extension -> "." + extension).toList();
        for (Path folder = file.getParent(); folder != null && Files.isReadable(folder); folder = folder.getParent()) {
            try (Stream<Path> files = Files.list(folder)) {
                Optional<Path> found = files.filter(each ->
                                endings.stream().anyMatch(each.toString().toLowerCase(Locale.ROOT)::endsWith))
                        .min(Path::compareTo);
                if (found.isPresent()) {
                    return found.get();
                }
            } catch (IOException unreadable) {
                throw new ProblemException(folder, unreadable);
            } catch (UncheckedIOException unreadable) {
                throw new ProblemException(folder, unreadable.getCause());
            }
        }
        return null;
    }
}
