package org.tilewright.overlays.internal.worlds;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Subscription;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.tools.internal.worlds.Borders;

/**
 * The maps of a world on one canvas: around the canvas's own map, or all of them. They are read as they come into view,
 * and those that were seen longest ago make room. Owner only.
 */
public final class WorldView implements Borders, AutoCloseable {
    private static final int DIMMED = 0xFF_B4B4B4;
    /** Maps that arrive wait this long for others, since each frame takes the loader's processor time. */
    private static final Duration FRAME_GAP = Duration.ofMillis(80);
    /** Maps are read when they are within this share of the view's size from it. */
    private static final double AHEAD = 0.25;

    private final MapStage stage;
    private final Listeners<WorldView> listeners = new Listeners<>();
    private Map<Path, Neighbour> maps = Map.of();
    private @Nullable MapLoader loader;
    private Consumer<MapDocument> keeper = document -> {};
    private Optional<WorldPointer> pointer = Optional.empty();
    private Optional<Path> hovered = Optional.empty();
    private Optional<Path> selected = Optional.empty();
    private boolean aroundHome;
    private boolean shown;
    private long frame;
    private boolean sharp = true;
    private boolean redrawPending;

    public WorldView(MapStage stage) {
        this.stage = stage;
    }

    /** {@code keeper} gets each map that a stroke has changed and no editor has, and closes it. */
    void loadWith(MapLoader next, Consumer<MapDocument> newKeeper) {
        loader = next;
        keeper = newKeeper;
    }

    /** The listener hears, on any thread, when {@link #draw} would draw something else. */
    public Subscription onChange(Runnable listener) {
        return listeners.add(unused -> listener.run());
    }

    /** While it is not, the maps take no strokes and no clicks. */
    public void setShown(boolean wanted) {
        shown = wanted;
        if (!wanted) {
            rest();
        }
        follow();
    }

    /** {@code home} is the entry of the canvas's own map, if it shows one. */
    void show(List<World.PlacedMap> entries, Optional<World.PlacedMap> home) {
        PixelPoint origin =
                home.map(entry -> new PixelPoint(entry.x(), entry.y())).orElse(new PixelPoint(0, 0));
        Map<Path, Neighbour> old = new HashMap<>(maps);
        Map<Path, Neighbour> next = new LinkedHashMap<>();
        for (World.PlacedMap entry : entries) {
            Links.pathOf(entry.map()).filter(file -> !next.containsKey(file)).ifPresent(file -> {
                Neighbour map = Objects.requireNonNullElseGet(old.remove(file), () -> new Neighbour(file, entry));
                map.place(entry, origin);
                next.put(file, map);
            });
        }
        old.values().forEach(Neighbour::forget);
        maps = next;
        aroundHome = home.isPresent();
        follow();
    }

    public Optional<WorldPointer> pointer() {
        return pointer;
    }

    public void setPointer(WorldPointer next) {
        pointer = Optional.of(next);
    }

    public Optional<Neighbour> hovered() {
        return hovered.map(maps::get);
    }

    public Optional<Neighbour> selected() {
        return selected.map(maps::get);
    }

    void mark(Optional<Neighbour> underPointer, Optional<Path> chosen) {
        if (!underPointer.equals(hovered()) || !chosen.equals(selected)) {
            hovered = underPointer.map(Neighbour::file);
            selected = chosen;
            redraw();
        }
    }

    /** The last is on top. */
    public Collection<Neighbour> maps() {
        return shown ? maps.values() : List.of();
    }

    /** Whether the canvas shows a map of its own among them. */
    public boolean isAroundHome() {
        return aroundHome;
    }

    /** The canvas's own map lies over all others. */
    public Optional<Neighbour> at(PixelPoint place) {
        if (maps().isEmpty()
                || (aroundHome
                        && stage.scene().bounds().intersects(PixelRect.around(List.of(place)))
                        && Neighbour.covers(stage.scene().map().grid(), place))) {
            return Optional.empty();
        }
        return maps().stream().filter(map -> map.contains(place)).reduce((lower, upper) -> upper);
    }

    @Override
    public List<Borders.Reached> touching(PixelRect area) {
        return maps().stream()
                .filter(map -> map.area().intersects(area) && map.failure().isEmpty())
                .map(map -> new Borders.Reached(
                        map.file, map.origin(), map.document().map(MapDocument::accelerator)))
                .toList();
    }

    /** Whether the last picture lacked nothing. */
    public boolean isSharp() {
        return sharp;
    }

    /** Of the maps and their miniatures. */
    public long heldBytes() {
        return maps.values().stream().mapToLong(Neighbour::bytes).sum();
    }

    public void draw(Camera camera, Quads quads) {
        MapLoader source = loader;
        if (source == null) {
            return;
        }
        frame++;
        sharp = true;
        PixelRect view = camera.visibleArea();
        PixelRect ahead = view.grownBy(AHEAD * Math.max(view.width(), view.height()));
        PixelRect home = stage.scene().bounds();
        PixelRect border = home.grownBy(1);
        Box canvas = new Box(0, 0, camera.width(), camera.height());
        Quads target = aroundHome
                ? dimmedAround(
                        Miniature.fillsBounds(stage.scene().map().grid()) ? camera.boxOf(home) : Box.EMPTY, quads)
                : quads;
        List<MapLoader.Request> requests = new ArrayList<>();
        long bytesInUse = 0;
        for (Neighbour map : maps()) {
            boolean inView = map.area().intersects(view);
            if (!inView) {
                map.rest();
            }
            if (map.area().intersects(ahead)) {
                boolean adjacent = aroundHome && map.area().intersects(border);
                Optional<MapLoader.Request> need = map.need(camera.zoom(), adjacent);
                need.ifPresent(requests::add);
                Box seen = camera.boxOf(map.area()).intersection(canvas);
                sharp &=
                        seen.isEmpty() || (map.draw(camera, seen, adjacent, this::painterOf, target) && need.isEmpty());
                map.lastFrame = frame;
                bytesInUse += map.bytes();
            }
        }
        if (bytesInUse > source.budgetBytes / 2) {
            requests.removeIf(request -> !request.map().area().intersects(view));
        }
        requests.sort(Comparator.comparing(
                        (MapLoader.Request request) -> !request.map().area().intersects(view))
                .thenComparingDouble(request ->
                        request.map().area().centre().minus(view.centre()).length()));
        source.want(requests, (request, loaded) -> take(source, request, loaded));
    }

    /** For a canvas that is hidden: only the miniatures stay. */
    public void rest() {
        Optional.ofNullable(loader).ifPresent(source -> source.want(List.of(), (request, loaded) -> {}));
        maps.values().forEach(Neighbour::unload);
        redraw();
    }

    void outdate(Predicate<Neighbour> changed) {
        List<Neighbour> outdated = maps.values().stream().filter(changed).toList();
        outdated.forEach(Neighbour::outdate);
        if (!outdated.isEmpty()) {
            redraw();
        }
    }

    void redraw() {
        listeners.fire(this);
    }

    @Override
    public void close() {
        Optional.ofNullable(loader).ifPresent(MapLoader::close);
        maps.values().forEach(Neighbour::forget);
        maps = Map.of();
    }

    private void follow() {
        stage.session().setBorders(maps().isEmpty() ? Borders.NONE : this);
        stage.viewport().setSurroundings(maps().stream().map(Neighbour::area).reduce(PixelRect::union));
        redraw();
    }

    private void take(MapLoader source, MapLoader.Request request, MapLoader.Loaded loaded) {
        Neighbour map = request.map();
        if (!map.equals(maps.get(map.file))) {
            loaded.release();
            return;
        }
        PixelRect before = map.area();
        map.take(request, loaded, edited -> keepIfChanged(source, edited));
        makeRoom(source.budgetBytes);
        if (!map.area().equals(before)) {
            follow();
        } else if (source.isIdle()) {
            redraw();
        } else if (!redrawPending) {
            redrawPending = true;
            stage.registry()
                    .clock()
                    .after(
                            FRAME_GAP,
                            () -> source.owner.execute(() -> {
                                redrawPending = false;
                                redraw();
                            }));
        }
    }

    private void keepIfChanged(MapLoader source, Neighbour map) {
        map.document()
                .filter(document -> map.isBorrowed() && document.isDirty() && source.documents.adopt(document))
                .ifPresent(document -> {
                    map.lend();
                    keeper.accept(document);
                });
        redraw();
    }

    /** Whole maps go before any miniature does. */
    private void makeRoom(long budget) {
        long excess = heldBytes() - budget;
        if (excess <= 0) {
            return;
        }
        List<Neighbour> oldestFirst = maps.values().stream()
                .filter(map -> map.lastFrame < frame && map.bytes() > 0)
                .sorted(Comparator.comparingLong(map -> map.lastFrame))
                .toList();
        for (Consumer<Neighbour> drop : List.<Consumer<Neighbour>>of(Neighbour::unload, Neighbour::forget)) {
            for (int i = 0; i < oldestFirst.size() && excess > 0; i++) {
                excess -= oldestFirst.get(i).bytes();
                drop.accept(oldestFirst.get(i));
                excess += oldestFirst.get(i).bytes();
            }
        }
    }

    private MapPainter painterOf(Scene scene) {
        return stage.renderers()
                .suitedTo(Device.NO_OPENGL)
                .get(0)
                .open(
                        scene,
                        new MapRenderer.Host(
                                this::redraw,
                                true,
                                Integer.MAX_VALUE,
                                message -> stage.notices().post(Notice.message(message))));
    }

    /** Leaves a hole, since the canvas's own map has been drawn already. */
    private static Quads dimmedAround(Box hole, Quads target) {
        return quad -> {
            Box all = quad.shown();
            Box cut = all.intersection(hole);
            List<Box> parts = cut.isEmpty()
                    ? List.of(all)
                    : List.of(
                            Box.between(all.x(), all.y(), all.right(), cut.y()),
                                    Box.between(all.x(), cut.bottom(), all.right(), all.bottom()),
                            Box.between(all.x(), cut.y(), cut.x(), cut.bottom()),
                                    Box.between(cut.right(), cut.y(), all.right(), cut.bottom()));
            parts.stream()
                    .filter(part -> !part.isEmpty())
                    .forEach(part -> target.draw(quad.placed(0, 0, part, DIMMED)));
        };
    }
}
