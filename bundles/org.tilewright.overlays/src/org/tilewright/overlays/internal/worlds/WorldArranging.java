package org.tilewright.overlays.internal.worlds;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.WorldLayout;
import org.tilewright.model.Grid;
import org.tilewright.model.Subscription;
import org.tilewright.model.World;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.internal.worlds.WorldEdits;

/** Selects, drags, adds and removes the maps of a world that is open for editing. Owner only. */
public final class WorldArranging implements WorldPointer {
    private static final double CLICK_POINTS = 4;
    /** An edge that comes this near another map's sticks to it. */
    private static final double STICKY_POINTS = 10;

    private final MapStage stage;
    private final WorldView view;
    private final AssetDocument<World> document;
    private final Listeners<WorldArranging> listeners = new Listeners<>();
    private WorldLayout layout;
    private Optional<Path> selected = Optional.empty();
    private @Nullable Held held;
    private Optional<World.PlacedMap> dragged = Optional.empty();

    /** It follows the document for as long as that is open. */
    public WorldArranging(MapStage stage, AssetDocument<World> document, WorldLayout first) {
        this.stage = stage;
        this.document = document;
        view = stage.world();
        layout = first;
        document.accelerator().history().onChange(history -> show());
        show();
    }

    /** The listener hears when the world or the selected map has changed. */
    public Subscription onChange(Runnable listener) {
        return listeners.add(unused -> listener.run());
    }

    public WorldLayout layout() {
        return layout;
    }

    /** After a new look at the world's folder. */
    public void setLayout(WorldLayout next) {
        layout = next;
        show();
    }

    public Optional<Neighbour> selected() {
        return view.selected();
    }

    public void select(Optional<Path> file) {
        selected = file;
        view.mark(view.hovered(), selected);
        listeners.fire(this);
    }

    /** To the right of all others. The last is selected, and all come into view. */
    public void add(List<World.PlacedMap> maps) {
        PixelPoint corner = view.maps().stream()
                .map(Neighbour::area)
                .max(Comparator.comparingDouble(PixelRect::right))
                .map(last -> new PixelPoint(last.right(), last.top()))
                .orElse(new PixelPoint(0, 0));
        document.edit(maps.size() == 1 ? "Add Map" : "Add Maps", world -> WorldEdits.added(layout, maps, corner));
        select(maps.stream().map(map -> map.map().path()).reduce((first, second) -> second));
        stage.viewport().fit();
    }

    public void removeSelected() {
        try {
            selected().ifPresent(map -> document.edit("Remove Map", world -> WorldEdits.without(world, map.entry())));
        } catch (IllegalArgumentException refused) {
            stage.notices().post(Notice.message(String.valueOf(refused.getMessage())));
        }
    }

    @Override
    public boolean hover(Optional<PixelPoint> place) {
        view.mark(place.flatMap(view::at), selected);
        return place.isPresent();
    }

    @Override
    public void press(PixelPoint place) {
        Optional<Neighbour> map = view.at(place);
        select(map.map(Neighbour::file));
        held = map.map(each -> new Held(each, each.entry(), each.area(), place)).orElse(null);
    }

    @Override
    public void drag(PixelPoint place) {
        Held from = held;
        if (from == null || (dragged.isEmpty() && place.minus(from.start).length() < pixelsIn(CLICK_POINTS))) {
            return;
        }
        // A fitted view would follow the world's bounds, and slide from under the pointer.
        PixelPoint centre = stage.viewport().camera().centre();
        stage.viewport().centreOn(centre.x(), centre.y());
        PixelPoint step = stage.session().keys().contains(Modifier.CONTROL)
                ? place.minus(from.start)
                : snapped(from, place.minus(from.start));
        dragged = Optional.of(WorldEdits.at(
                from.entry, (int) Math.round(from.entry.x() + step.x()), (int) Math.round(from.entry.y() + step.y())));
        view.show(layout.of(WorldEdits.with(layout.world(), dragged.get())).maps(), Optional.empty());
    }

    @Override
    public void finish(boolean released) {
        Optional<World.PlacedMap> moved = dragged.filter(map -> released && held != null && !map.equals(held.entry));
        held = null;
        dragged = Optional.empty();
        moved.ifPresent(map -> document.edit("Move Map", world -> WorldEdits.with(world, map)));
        show();
    }

    private void show() {
        layout = layout.of(document.asset());
        view.show(layout.maps(), Optional.empty());
        listeners.fire(this);
    }

    /** To the edges of the maps nearby, or else to the map's own cells. */
    private PixelPoint snapped(Held from, PixelPoint step) {
        PixelRect moved = from.area.moved(step.x(), step.y());
        double reach = pixelsIn(STICKY_POINTS);
        List<PixelRect> near = view.maps().stream()
                .filter(map -> !map.equals(from.map))
                .map(Neighbour::area)
                .filter(moved.grownBy(reach)::intersects)
                .toList();
        Grid grid = from.map.grid().orElse(Grid.orthogonal(1, 1, 1, 1));
        return step.plus(
                pull(moved, near, area -> DoubleStream.of(area.left(), area.right()), reach)
                        .orElse(toMultiple(from.entry.x() + step.x(), grid.tileWidth())),
                pull(moved, near, area -> DoubleStream.of(area.top(), area.bottom()), reach)
                        .orElse(toMultiple(from.entry.y() + step.y(), grid.tileHeight())));
    }

    private static Optional<Double> pull(
            PixelRect moved, List<PixelRect> others, Function<PixelRect, DoubleStream> edges, double reach) {
        return others.stream()
                .flatMapToDouble(edges)
                .flatMap(theirs -> edges.apply(moved).map(ours -> theirs - ours))
                .boxed()
                .filter(gap -> Math.abs(gap) <= reach)
                .min(Comparator.comparingDouble(Math::abs));
    }

    private static double toMultiple(double place, int unit) {
        return Math.rint(place / unit) * unit - place;
    }

    private double pixelsIn(double points) {
        return points / stage.viewport().magnification();
    }

    private record Held(Neighbour map, World.PlacedMap entry, PixelRect area, PixelPoint start) {}
}
