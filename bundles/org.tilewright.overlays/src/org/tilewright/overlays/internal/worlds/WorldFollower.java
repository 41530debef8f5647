package org.tilewright.overlays.internal.worlds;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WorldLayout;
import org.tilewright.model.Subscription;
import org.tilewright.model.World;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.model.internal.Links;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.PixelRect;

/** Keeps a canvas's world in step with its file, with the files of its maps, and with the maps that are open. Owner only. */
public final class WorldFollower implements Subscription {

    private final MapStage stage;
    private final MapLoader loader;
    private final Supplier<Optional<WorldLayout>> finder;
    private final Consumer<Optional<WorldLayout>> taker;
    private final AtomicBoolean surveyPending = new AtomicBoolean();
    private final List<Subscription> subscriptions;
    private volatile List<Path> watched;
    private volatile boolean closed;

    /** {@code finder} is asked on the worker whenever a file near {@code file} has changed, and {@code taker} gets its answer. */
    private WorldFollower(
            MapStage stage,
            MapLoader loader,
            Path file,
            Supplier<Optional<WorldLayout>> finder,
            Consumer<Optional<WorldLayout>> taker) {
        this.stage = stage;
        this.loader = loader;
        this.finder = finder;
        this.taker = taker;
        watched = List.of(file);
        Documents documents = loader.documents;
        subscriptions = List.of(
                documents.assets().onChange(changed -> {
                    if (documents.isNamedAsWorld(changed)) {
                        survey();
                    }
                }),
                documents.onOpenOrClose(document -> loader.owner.execute(() -> stage.world()
                        .outdate(map -> WorldLayout.leadsTo(map.file, document.file())
                                && (document.accelerator().isClosed()
                                        || map.document()
                                                .map(MapDocument::asFile)
                                                .filter(document::equals)
                                                .isEmpty())))),
                FolderWatcher.SHARED.watch(() -> watched, this::survey));
        survey();
    }

    /** Shows the neighbours of the canvas's own map, whose file is given. {@code keeper} is as in {@link WorldView#loadWith}. */
    public static WorldFollower around(
            MapStage stage, MapLoader loader, Supplier<Path> map, Consumer<MapDocument> keeper) {
        stage.world().loadWith(loader, keeper);
        return new WorldFollower(
                stage, loader, map.get(), () -> loader.documents.worlds().around(map.get()), found -> {
                    Optional<World.PlacedMap> home = found.flatMap(layout -> layout.placeOf(map.get()));
                    stage.world()
                            .show(
                                    home.map(own -> neighboursOf(
                                                    own,
                                                    found.orElseThrow(),
                                                    stage.scene().bounds()))
                                            .orElse(List.of()),
                                    home);
                });
    }

    /** Gives a world that is being arranged its layouts. */
    public static WorldFollower of(MapStage stage, MapLoader loader, WorldArranging arranging) {
        stage.world().loadWith(loader, MapDocument::close);
        Path file = arranging.layout().file();
        return new WorldFollower(
                stage,
                loader,
                file,
                () -> loader.documents.worlds().find(file),
                found -> found.ifPresent(arranging::setLayout));
    }

    @Override
    public void close() {
        closed = true;
        subscriptions.forEach(Subscription::close);
    }

    private static List<World.PlacedMap> neighboursOf(World.PlacedMap home, WorldLayout layout, PixelRect bounds) {
        PixelRect border = bounds.moved(home.x(), home.y()).grownBy(1);
        return layout.maps().stream()
                .filter(map -> !Links.pathOf(map.map()).equals(Links.pathOf(home.map())))
                .filter(map -> !layout.world().onlyAdjacentShown()
                        || border.intersects(new PixelRect(
                                        0,
                                        0,
                                        map.width() > 0 ? map.width() : bounds.width(),
                                        map.height() > 0 ? map.height() : bounds.height())
                                .moved(map.x(), map.y())))
                .toList();
    }

    /** Any thread. */
    private void survey() {
        if (!closed && !surveyPending.getAndSet(true)) {
            loader.worker.execute(() -> {
                surveyPending.set(false);
                Optional<WorldLayout> found = finder.get();
                Map<Path, Long> modified = new HashMap<>();
                found.ifPresent(layout -> layout.maps()
                        .forEach(entry -> Links.pathOf(entry.map())
                                .ifPresent(
                                        file -> modified.put(file, file.toFile().lastModified()))));
                watch(Stream.concat(found.map(WorldLayout::file).stream(), modified.keySet().stream()));
                loader.owner.execute(() -> {
                    if (!closed) {
                        taker.accept(found);
                        stage.world()
                                .outdate(map -> map.modifiedMillis().stream()
                                        .anyMatch(known -> known != modified.getOrDefault(map.file, known)));
                    }
                });
            });
        }
    }

    private void watch(Stream<Path> files) {
        watched = FolderWatcher.onePerFolder(Stream.concat(watched.stream(), files));
        watched.forEach(FolderWatcher.SHARED::include);
    }
}
