package org.tilewright.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.formats.Formats;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.MapSource;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;

/** The open maps. A file is open once, however often it is asked for, and external tilesets are read once. */
@Component(service = Documents.class)
public final class Documents {
    private final Formats formats;
    private final Accelerators accelerators;
    private final SharedTilesets tilesets;
    private final List<MapDocument> open = new ArrayList<>();

    @Activate
    public Documents(@Reference Formats formats, @Reference Accelerators accelerators) {
        this.formats = formats;
        this.accelerators = accelerators;
        tilesets = new SharedTilesets(formats);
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
        MapDocument fresh = read(file, owner, settings, progress);
        synchronized (open) {
            known = retain(file);
            if (known == null) {
                open.add(fresh);
                return fresh;
            }
        }
        fresh.close();
        return known;
    }

    /**
     * The path that a document knows a file by. Links in its folder are followed, so that relative references lead
     * where the system takes them.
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

    /** The extensions of the files that can be opened: lower case, without the dot. */
    public List<String> mapExtensions() {
        return formats.mapExtensions();
    }

    /** Refuses to save {@code document} in another format, or over a file that another document has open. */
    void requireSaveable(MapDocument document, MapFormat format, Path target) throws ProblemException {
        if (!formats.forMap(target).equals(format)) {
            throw new ProblemException(target, 0, "A map can only be saved in the format that it was read from");
        }
        synchronized (open) {
            if (open.stream().anyMatch(other -> !other.equals(document) && other.isStoredIn(target))) {
                throw new ProblemException(target, 0, "That map is open; close it before replacing it");
            }
        }
    }

    /** Returns whether the last user has let go. */
    boolean release(MapDocument document) {
        synchronized (open) {
            boolean last = document.addUsers(-1) == 0;
            if (last) {
                open.remove(document);
            }
            return last;
        }
    }

    private @Nullable MapDocument retain(Path file) {
        synchronized (open) {
            for (MapDocument document : open) {
                if (document.isStoredIn(file)) {
                    document.addUsers(1);
                    return document;
                }
            }
            return null;
        }
    }

    private MapDocument read(Path file, Owner owner, Settings settings, Progress progress) throws ProblemException {
        if (!Files.isRegularFile(file)) {
            throw new ProblemException(
                    file, 0, Files.isDirectory(file) ? "This is a folder, not a map" : "No such file");
        }
        MapFormat format = formats.forMap(file);
        Dependencies dependencies = new Dependencies(tilesets, progress, settings.chunkSize());
        MapDocument document = null;
        try {
            MapSource source = format.readMap(file, dependencies);
            document = new MapDocument(
                    this, file, format, source, dependencies, accelerators.create(source.map(), owner, settings));
            return document;
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        } finally {
            if (document == null) {
                dependencies.release();
            }
        }
    }
}
