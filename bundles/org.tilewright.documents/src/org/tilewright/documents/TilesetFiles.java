package org.tilewright.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Tileset;

/** Opens, writes and reloads tileset files, for all open maps at once. Its methods read files, so call them on a worker. Not API. */
public final class TilesetFiles {
    private final SharedAssets assets;
    private final Accelerators accelerators;
    private final Map<MapDocument, LinkedTilesets> maps = new ConcurrentHashMap<>();
    private final Map<Path, TilesetDocument> open = new ConcurrentHashMap<>();
    private final Map<TilesetDocument, Integer> users = new HashMap<>();

    TilesetFiles(SharedAssets assets, Accelerators accelerators) {
        this.assets = assets;
        this.accelerators = accelerators;
    }

    /** Of the files that can be opened: lower case, without the dot. */
    public List<String> extensions() {
        return assets.formats().extensions(AssetKind.TILESET);
    }

    /** Close the result once for each call. If the file is open already, it keeps its owner. */
    public synchronized TilesetDocument open(Path path, Owner owner) throws ProblemException {
        Path file = Documents.locate(path);
        TilesetDocument document = open.get(file);
        if (document == null) {
            assets.projects().prepareFor(file);
            document = new TilesetDocument(
                    this, assets, file, map -> accelerators.create(map, owner, Settings.DEFAULT.withBackground(false)));
            open.put(file, document);
        }
        users.merge(document, 1, Integer::sum);
        return document;
    }

    /** The tileset that {@code map} gets if it links to the file, with any unsaved changes. */
    public Tileset readFor(MapDocument map, Path file) throws ProblemException {
        LinkedTilesets linked = maps.get(map);
        if (linked == null) {
            throw new ProblemException(map.file(), 0, "The map has been closed");
        }
        linked.hold(file);
        refresh(file);
        return linked.hold(file);
    }

    /** Makes or replaces a file. Maps that link to it follow. Returns what its format left out. */
    public List<Problem> write(Tileset tileset, Path target, WriteGate gate) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        replace(target, gate, file -> {
            Dependencies context = assets.contextFor(file);
            assets.formats().write(tileset, null, file, WriteOptions.usual(context::project, leftOut::add));
        });
        return leftOut;
    }

    /** Reads the file again, for the maps that link to it, unless it is open for editing. */
    public void reload(Path file) throws ProblemException {
        readAgainIf(file, shared -> true);
    }

    /** As {@link #reload}, if the file has changed. */
    public void refresh(Path file) throws ProblemException {
        readAgainIf(file, SharedAssets.Shared::hasNewVersion);
    }

    void follow(MapDocument map) {
        maps.put(map, new LinkedTilesets(map, assets));
    }

    void forget(MapDocument map) {
        Optional.ofNullable(maps.remove(map)).ifPresent(LinkedTilesets::close);
    }

    void replace(Path target, WriteGate gate, Writing writing) throws ProblemException {
        Path file = Documents.locate(target);
        assets.formats().requireReadable(file, AssetKind.TILESET);
        if (open.containsKey(file)) {
            throw new ProblemException(file, 0, "That tileset is open; close it before replacing it");
        }
        gate.pass(() -> writing.to(file));
        if (maps.values().stream().anyMatch(map -> map.linksTo(file))) {
            reload(file);
        }
    }

    /** Returns whether the last user has let go. */
    synchronized boolean release(TilesetDocument document) {
        boolean last = users.merge(document, -1, Integer::sum) == 0;
        if (last) {
            users.remove(document);
            open.remove(document.file());
        }
        return last;
    }

    private synchronized void readAgainIf(Path file, Predicate<SharedAssets.Shared> needed) throws ProblemException {
        if (!open.containsKey(Documents.locate(file))) {
            SharedAssets.Shared shared = assets.acquireTileset(file);
            try {
                if (needed.test(shared)) {
                    shared.readAgain();
                } else {
                    // Maps that could not find the file have yet to get it.
                    shared.replace(shared.asset());
                }
            } finally {
                shared.release();
            }
        }
    }

    /** Writes a file. */
    interface Writing {
        void to(Path file) throws ProblemException;
    }
}
