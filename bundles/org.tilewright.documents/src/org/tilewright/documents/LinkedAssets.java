package org.tilewright.documents;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.Owner;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.Subscription;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Keeps the tilesets and templates that one map links to, now or in its history, showing their files' latest content. */
final class LinkedAssets implements Subscription {
    private static final System.Logger LOG = System.getLogger(LinkedAssets.class.getName());

    private final MapDocument document;
    private final SharedAssets shared;
    private final Map<Path, SharedAssets.Shared> held = new ConcurrentHashMap<>();
    private final Map<Path, Path> located = new ConcurrentHashMap<>();
    /** What the history was last brought up to date with. Owner only. */
    private Map<Path, Asset> shown = Map.of();

    private final List<Subscription> subscriptions;
    private volatile boolean closed;

    LinkedAssets(MapDocument document, SharedAssets shared) {
        this.document = document;
        this.shared = shared;
        subscriptions = List.of(
                shared.onReplaced(this::replaced), document.accelerator().onChange(change -> {
                    if (!change.before().tilesets().equals(change.after().tilesets())
                            || !change.before()
                                    .templates()
                                    .equals(change.after().templates())) {
                        follow();
                    }
                }));
        holdAll();
        // A linked file may have been edited while the map was being read.
        TileMap read = document.map();
        if (!withLatest(read, latest()).equals(read)) {
            followOnOwner();
        }
    }

    /** What is in the file, which stays in memory until the map closes. Any thread. */
    Asset hold(Path file, AssetKind kind) throws ProblemException {
        SharedAssets.Shared found = shared.acquire(file, kind);
        synchronized (held) {
            if (closed || held.putIfAbsent(Documents.locate(file), found) != null) {
                found.release();
            }
        }
        return found.asset();
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        synchronized (held) {
            closed = true;
            held.values().forEach(SharedAssets.Shared::release);
        }
    }

    /** Now or earlier. */
    boolean linksTo(Path file) {
        return held.containsKey(file) || linkedFiles().containsKey(file);
    }

    private void replaced(Path file) {
        if (linksTo(file)) {
            // Now, while the file's content is still in memory.
            holdAll();
            followOnOwner();
        }
    }

    private void followOnOwner() {
        Owner owner = document.accelerator().owner();
        if (owner.isCurrentThread()) {
            follow();
        } else {
            owner.execute(this::follow);
        }
    }

    private void follow() {
        if (!closed) {
            holdAll();
            Map<Path, Asset> latest = latest();
            if (!latest.equals(shown) || !withLatest(document.map(), latest).equals(document.map())) {
                shown = latest;
                document.amend(map -> withLatest(map, latest));
            }
        }
    }

    private void holdAll() {
        linkedFiles().forEach((file, kind) -> {
            try {
                if (!held.containsKey(file)) {
                    hold(file, kind);
                }
            } catch (ProblemException unreadable) {
                LOG.log(System.Logger.Level.DEBUG, "The map keeps what it has", unreadable);
            }
        });
    }

    private Map<Path, Asset> latest() {
        return held.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, each -> each.getValue().asset()));
    }

    private Map<Path, AssetKind> linkedFiles() {
        TileMap map = document.map();
        Map<Path, AssetKind> files = new HashMap<>();
        map.templates().keySet().forEach(file -> files.put(fileOf(file), AssetKind.TEMPLATE));
        Stream.concat(
                        map.tilesets().stream(),
                        map.templates().values().stream().map(Template::tileset).filter(Objects::nonNull))
                .map(TilesetSlot::link)
                .filter(Objects::nonNull)
                .forEach(link -> files.put(fileOf(link.path()), AssetKind.TILESET));
        return files;
    }

    private TileMap withLatest(TileMap map, Map<Path, Asset> latest) {
        Map<Path, Template> templates = new HashMap<>(map.templates());
        templates.replaceAll((file, old) -> latest.get(fileOf(file)) instanceof Template template ? template : old);
        templates.replaceAll((file, template) -> template.tileset() == null
                ? template
                : new Template(template.object(), updated(template.tileset(), latest)));
        List<TilesetSlot> slots =
                map.tilesets().stream().map(slot -> updated(slot, latest)).toList();
        return new TileMap(map.grid(), map.info(), slots, templates, map.layers());
    }

    private TilesetSlot updated(TilesetSlot slot, Map<Path, Asset> latest) {
        return slot.link() != null && latest.get(fileOf(slot.link().path())) instanceof Tileset tileset
                ? new TilesetSlot(slot.slot(), tileset, slot.link(), slot.firstGid())
                : slot;
    }

    private Path fileOf(Path named) {
        return located.computeIfAbsent(named, Documents::locate);
    }
}
