package org.tilewright.documents;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.World;

/** Finds the worlds that maps lie in. Its methods read files, so call them on a worker. Not API. */
public final class Worlds {
    private static final System.Logger LOG = System.getLogger(Worlds.class.getName());
    /** How many folders are searched for a map that belongs to no project. */
    private static final int NEAR_FOLDERS = 2;

    private final SharedAssets assets;
    private final KeptAssets kept;

    Worlds(SharedAssets assets) {
        this.assets = assets;
        kept = new KeptAssets(assets, AssetKind.WORLD);
    }

    /** With its unsaved changes. From now on {@link #around} knows this world, wherever it is. */
    public WorldLayout load(Path path) throws ProblemException {
        Path file = Documents.locate(path);
        return layoutOf((World) kept.load(file).asset(), file);
    }

    /**
     * The first world that has the map: in the map's folder or one above it, as far as the project's; or else among those
     * that have been loaded. A world that cannot be read has no maps.
     */
    public Optional<WorldLayout> around(Path map) {
        Set<Path> candidates = new LinkedHashSet<>();
        for (Path folder : foldersNear(map)) {
            try {
                candidates.addAll(kept.filesIn(folder));
            } catch (ProblemException unreadable) {
                LOG.log(System.Logger.Level.DEBUG, "Cannot look for worlds", unreadable);
            }
        }
        kept.files().stream().filter(Files::exists).forEach(candidates::add);
        return candidates.stream()
                .flatMap(file -> find(file).stream())
                .filter(layout -> layout.placeOf(map).isPresent())
                .findFirst();
    }

    WorldLayout layoutOf(World world, Path file) throws ProblemException {
        return new WorldLayout(
                file,
                world,
                Folders.filesIn(file.resolveSibling(""), assets.formats().extensions(AssetKind.MAP)));
    }

    private List<Path> foldersNear(Path map) {
        List<Path> above = Folders.above(map);
        int inProject = assets.projects()
                .fileFor(map)
                .map(project -> above.indexOf(project.getParent()) + 1)
                .orElse(0);
        return above.subList(0, Math.min(above.size(), Math.max(NEAR_FOLDERS, inProject)));
    }

    /** As {@link #load}, but empty for a world that cannot be read. */
    public Optional<WorldLayout> find(Path file) {
        try {
            return Optional.of(load(file));
        } catch (ProblemException toldWhenItIsOpened) {
            return Optional.empty();
        }
    }
}
