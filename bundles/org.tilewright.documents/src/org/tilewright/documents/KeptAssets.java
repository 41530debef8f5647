package org.tilewright.documents;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;

/** The worlds, the projects or the rule sets that have been asked for. They are few and small, so they stay in memory. Any thread. */
final class KeptAssets {
    private final SharedAssets assets;
    private final AssetKind kind;
    private final Map<Path, SharedAssets.Shared> held = new ConcurrentHashMap<>();

    KeptAssets(SharedAssets assets, AssetKind kind) {
        this.assets = assets;
        this.kind = kind;
    }

    /** Reads the file, unless it is held and has not changed. */
    SharedAssets.Shared load(Path file) throws ProblemException {
        SharedAssets.Shared known = held.get(file);
        if (known != null) {
            known.refresh();
            return known;
        }
        SharedAssets.Shared fresh = assets.acquire(file, kind);
        if (held.putIfAbsent(file, fresh) != null) {
            fresh.release();
        }
        return fresh;
    }

    /** With its unsaved changes. It reads nothing. */
    Optional<Asset> get(Path file) {
        return Optional.ofNullable(held.get(file)).map(SharedAssets.Shared::asset);
    }

    /** Those of the kind in one folder, by name. */
    List<Path> filesIn(Path folder) throws ProblemException {
        return Folders.filesIn(folder, assets.formats().extensions(kind));
    }

    /** Those that have been loaded, by path. */
    List<Path> files() {
        return held.keySet().stream().sorted().toList();
    }
}
