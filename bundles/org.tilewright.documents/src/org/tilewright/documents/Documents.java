package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.Source;
import org.tilewright.model.Progress;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.World;
import org.tilewright.model.internal.Listeners;

/** The open maps. A file is open once, however often it is asked for, and external tilesets and templates are read once. */
@Component(service = Documents.class)
public final class Documents {
    private final Formats formats;
    private final Accelerators accelerators;
    private final SharedAssets shared;
    private final AssetFiles assets;
    private final Worlds worlds;
    private final List<MapDocument> open = new ArrayList<>();
    private final Listeners<OpenFile> comingsAndGoings = new Listeners<>();

    @Activate
    public Documents(@Reference Formats formats, @Reference Accelerators accelerators) {
        this.formats = formats;
        this.accelerators = accelerators;
        shared = new SharedAssets(formats);
        assets = new AssetFiles(shared, accelerators, comingsAndGoings);
        worlds = new Worlds(shared);
    }

    /** Not API. */
    public AssetFiles assets() {
        return assets;
    }

    /** Not API. */
    public Projects projects() {
        return shared.projects();
    }

    /** Not API. */
    public Worlds worlds() {
        return worlds;
    }

    /** The map if it is open, which the caller must not close. Not API. */
    public Optional<MapDocument> find(Path file) {
        synchronized (open) {
            return open.stream().filter(document -> document.isStoredIn(file)).findFirst();
        }
    }

    /** The open map of which this very value is the current version. Not API. */
    @SuppressWarnings("ReferenceEquality") // Two files may hold equal maps.
    public Optional<MapDocument> showing(TileMap map) {
        synchronized (open) {
            return open.stream().filter(document -> document.map() == map).findFirst();
        }
    }

    /** The open documents of every kind, which the caller must not close. Not API. */
    public List<OpenFile> openFiles() {
        synchronized (open) {
            return Stream.concat(open.stream().map(MapDocument::asFile), assets.documents().stream())
                    .toList();
        }
    }

    /** Among the {@link #openFiles}. Not API. */
    public Optional<OpenFile> openFile(Path path) {
        Path file = locate(path);
        return openFiles().stream().filter(each -> each.file().equals(file)).findFirst();
    }

    /** Reads {@code content} as if it were in {@code file}, for the caller alone, who closes it. Not API. */
    public FileVersion version(Path content, Path file) throws ProblemException {
        return FileVersion.read(shared, locate(content), locate(file));
    }

    /** The listener hears, on any thread, of a file that has been opened, or closed for good. Not API. */
    public Subscription onOpenOrClose(Consumer<OpenFile> listener) {
        return comingsAndGoings.add(listener);
    }

    /** Reads a map for the caller alone, who closes it. It does not count as open, so it is in nobody's way. Not API. */
    public MapDocument borrow(Path path, Owner owner, Settings settings) throws ProblemException {
        return read(locate(path), owner, settings, Progress.IGNORED);
    }

    /** Makes a borrowed map the open one of its file, unless there is another. Returns whether it did. Not API. */
    public boolean adopt(MapDocument borrowed) {
        synchronized (open) {
            if (find(borrowed.file()).isPresent()) {
                return false;
            }
            open.add(borrowed);
        }
        comingsAndGoings.fire(borrowed.asFile());
        return true;
    }

    /**
     * Opens a map on the calling thread. Close the result once for each call. If the map is open already, it keeps its
     * accelerator, with that one's owner and settings.
     */
    public MapDocument open(Path path, Owner owner, Settings settings, Progress progress) throws ProblemException {
        Path file = locate(path);
        MapDocument known = retain(file);
        if (known != null) {
            return known;
        }
        projects().prepareFor(file);
        MapDocument fresh = read(file, owner, settings, progress);
        if (adopt(fresh)) {
            return fresh;
        }
        fresh.close();
        return open(file, owner, settings, progress);
    }

    /**
     * The path that a document knows a file by. Links in its folder are followed, so that relative references lead
     * where the system takes them. Not API.
     */
    public static Path locate(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.resolveSibling("")
                    .toRealPath()
                    .resolve(absolute.getFileName() == null ? absolute : absolute.getFileName())
                    .normalize();
        } catch (IOException reportedWhenTheFileIsUsed) {
            return absolute.normalize();
        }
    }

    /** The extensions of the files that can be opened: lower case, without the dot. Not API. */
    public List<String> mapExtensions() {
        return formats.extensions(AssetKind.MAP);
    }

    /** Whether the file has one of the {@link #mapExtensions}. Not API. */
    public boolean isNamedAsMap(Path file) {
        return formats.canRead(file, AssetKind.MAP);
    }

    /** Not API. */
    public boolean isNamedAsWorld(Path file) {
        return formats.canRead(file, AssetKind.WORLD);
    }

    /** Reads a world, and gives the maps that it lists and those that its patterns find. It opens none of them. Not API. */
    public List<World.PlacedMap> mapsOfWorld(Path path, Consumer<Problem> warnings) throws ProblemException {
        Path file = locate(path);
        Dependencies dependencies = shared.contextFor(file);
        World world = (World) dependencies.load(file, AssetKind.WORLD).asset();
        dependencies.warnings().forEach(warnings);
        dependencies.release();
        return worlds.layoutOf(world, file).requireSound().maps();
    }

    /** Refuses to save {@code document} in a format that cannot be read, or over a file that another has open. */
    void requireSaveable(MapDocument document, Path target) throws ProblemException {
        formats.requireReadable(target, AssetKind.MAP);
        synchronized (open) {
            if (open.stream().anyMatch(other -> !other.equals(document) && other.isStoredIn(target))) {
                throw new ProblemException(target, 0, "That map is open; close it before replacing it");
            }
        }
    }

    /** Returns whether the last user has let go. */
    boolean release(MapDocument document) {
        boolean wasOpen;
        synchronized (open) {
            if (document.addUsers(-1) != 0) {
                return false;
            }
            wasOpen = open.remove(document);
        }
        assets.forget(document);
        if (wasOpen) {
            comingsAndGoings.fire(document.asFile());
        }
        return true;
    }

    private @Nullable MapDocument retain(Path file) {
        synchronized (open) {
            Optional<MapDocument> found = find(file);
            found.ifPresent(document -> document.addUsers(1));
            return found.orElse(null);
        }
    }

    private MapDocument read(Path file, Owner owner, Settings settings, Progress progress) throws ProblemException {

        Dependencies dependencies = new Dependencies(shared, file, progress, settings.chunkSize());
        KnownFile known = new KnownFile(file);
        MapDocument document = null;
        try {
            Source source = formats.read(file, AssetKind.MAP, dependencies);
            document = new MapDocument(
                    this,
                    file,
                    known,
                    formats,
                    source,
                    dependencies,
                    accelerators.create((TileMap) source.asset(), owner, settings));
            assets.follow(document);
            return document;
        } finally {
            if (document == null) {
                dependencies.release();
            }
        }
    }
}
