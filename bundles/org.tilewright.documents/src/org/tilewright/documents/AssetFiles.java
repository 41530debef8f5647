package org.tilewright.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Asset;
import org.tilewright.model.Project;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Subscription;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.World;
import org.tilewright.model.internal.Listeners;

/**
 * Opens, writes and reloads the files that maps share, for all open maps at once. Its methods read files, so call them
 * on a worker. Close what is opened once for each call; a file that is open already keeps its owner. Not API.
 */
public final class AssetFiles {
    private final SharedAssets assets;
    private final Accelerators accelerators;
    private final KeptAssets ruleSets;
    private final Listeners<OpenFile> comingsAndGoings;
    private final Map<MapDocument, LinkedAssets> maps = new ConcurrentHashMap<>();
    private final Map<Path, AssetDocument<?>> open = new ConcurrentHashMap<>();
    private final Map<AssetDocument<?>, Integer> users = new HashMap<>();

    AssetFiles(SharedAssets assets, Accelerators accelerators, Listeners<OpenFile> comingsAndGoings) {
        this.comingsAndGoings = comingsAndGoings;
        this.assets = assets;
        this.accelerators = accelerators;
        ruleSets = new KeptAssets(assets, AssetKind.RULES);
    }

    /** Of the files that can be opened: lower case, without the dot. */
    public List<String> extensions(AssetKind kind) {
        return assets.formats().extensions(kind);
    }

    public TilesetDocument openTileset(Path path, Owner owner) throws ProblemException {
        return open(path, AssetKind.TILESET, file -> new TilesetDocument(this, file, owner));
    }

    public TemplateDocument openTemplate(Path path, Owner owner) throws ProblemException {
        return open(path, AssetKind.TEMPLATE, file -> new TemplateDocument(this, file, owner));
    }

    public AssetDocument<World> openWorld(Path path, Owner owner) throws ProblemException {
        return openPlain(path, AssetKind.WORLD, World.class, owner);
    }

    public AssetDocument<Project> openProject(Path path, Owner owner) throws ProblemException {
        return openPlain(path, AssetKind.PROJECT, Project.class, owner);
    }

    public AssetDocument<RuleSet> openRules(Path path, Owner owner) throws ProblemException {
        return openPlain(path, AssetKind.RULES, RuleSet.class, owner);
    }

    /** With its unsaved changes. The file is read only if it is new or has changed. */
    public RuleSet rulesIn(Path path) throws ProblemException {
        return (RuleSet) ruleSets.load(Documents.locate(path)).asset();
    }

    /** The tileset that {@code map} gets if it links to the file, with any unsaved changes. */
    public Tileset tilesetFor(MapDocument map, Path file) throws ProblemException {
        return (Tileset) readFor(map, file, AssetKind.TILESET);
    }

    /** As {@link #tilesetFor}. */
    public Template templateFor(MapDocument map, Path file) throws ProblemException {
        return (Template) readFor(map, file, AssetKind.TEMPLATE);
    }

    /** What a file of any kind holds on disk, to be looked at once. */
    public Asset peek(Path path) throws ProblemException {
        Path file = Documents.locate(path);
        Dependencies context = assets.contextFor(file);
        try {
            return context.load(file, assets.formats().kindOf(file)).asset();
        } finally {
            context.release();
        }
    }

    /** Makes or replaces a file. Whatever uses it follows. Returns what its format left out. */
    public List<Problem> write(Asset asset, Path target, WriteGate gate) throws ProblemException {
        List<Problem> leftOut = new ArrayList<>();
        replace(target, AssetKind.of(asset), gate, file -> {
            Dependencies context = assets.contextFor(file);
            assets.formats().write(asset, null, file, WriteOptions.usual(context::project, leftOut::add));
        });
        return leftOut;
    }

    /** Reads the file again, for the maps that link to it, unless it is open for editing. */
    public void reload(Path file, AssetKind kind) throws ProblemException {
        readAgainIf(file, kind, shared -> true);
    }

    /** As {@link #reload}, if the file has changed. */
    public void refresh(Path file, AssetKind kind) throws ProblemException {
        readAgainIf(file, kind, SharedAssets.Shared::hasNewVersion);
    }

    /** The listener hears which file has new content, saved or not, on the thread that gave it. */
    public Subscription onChange(Consumer<Path> listener) {
        return assets.onReplaced(listener);
    }

    SharedAssets shared() {
        return assets;
    }

    Accelerator accelerate(TileMap map, Owner owner) {
        return accelerators.create(map, owner, Settings.DEFAULT.withBackground(false));
    }

    void follow(MapDocument map) {
        maps.put(map, new LinkedAssets(map, assets));
    }

    void forget(MapDocument map) {
        Optional.ofNullable(maps.remove(map)).ifPresent(LinkedAssets::close);
    }

    void replace(Path target, AssetKind kind, WriteGate gate, Writing writing) throws ProblemException {
        Path file = Documents.locate(target);
        assets.formats().requireReadable(file, kind);
        if (open.containsKey(file)) {
            throw new ProblemException(file, 0, "That " + kind.noun() + " is open; close it before replacing it");
        }
        gate.pass(() -> writing.to(file));
        if (assets.isHeld(file, kind) || maps.values().stream().anyMatch(map -> map.linksTo(file))) {
            reload(file, kind);
        }
    }

    /** Returns whether the last user has let go. */
    synchronized boolean release(AssetDocument<?> document) {
        boolean last = users.merge(document, -1, Integer::sum) == 0;
        if (last) {
            users.remove(document);
            open.remove(document.file());
            comingsAndGoings.fire(document);
        }
        return last;
    }

    List<AssetDocument<?>> documents() {
        return List.copyOf(open.values());
    }

    private <T extends Asset> AssetDocument<T> openPlain(Path path, AssetKind kind, Class<T> type, Owner owner)
            throws ProblemException {
        return open(
                path, kind, file -> new AssetDocument<>(this, file, kind, type, owner, asset -> AssetDocument.NO_MAP));
    }

    @SuppressWarnings("unchecked") // Each kind has one class of document.
    private synchronized <D extends AssetDocument<?>> D open(Path path, AssetKind kind, Opening<D> opening)
            throws ProblemException {
        Path file = Documents.locate(path);
        AssetDocument<?> document = open.get(file);
        if (document == null) {
            assets.projects().prepareFor(file);
            document = opening.of(file);
            open.put(file, document);
            comingsAndGoings.fire(document);
        } else if (document.kind() != kind) {
            throw new ProblemException(
                    file, 0, "This file is open as a " + document.kind().noun());
        }
        users.merge(document, 1, Integer::sum);
        return (D) document;
    }

    private Asset readFor(MapDocument map, Path file, AssetKind kind) throws ProblemException {
        LinkedAssets linked = maps.get(map);
        if (linked == null) {
            throw new ProblemException(map.file(), 0, "The map has been closed");
        }
        linked.hold(file, kind);
        refresh(file, kind);
        return linked.hold(file, kind);
    }

    private synchronized void readAgainIf(Path file, AssetKind kind, Predicate<SharedAssets.Shared> needed)
            throws ProblemException {
        if (!open.containsKey(Documents.locate(file))) {
            SharedAssets.Shared shared = assets.acquire(file, kind);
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

    private interface Opening<D> {
        D of(Path file) throws ProblemException;
    }
}
