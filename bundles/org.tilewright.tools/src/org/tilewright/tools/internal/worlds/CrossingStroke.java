package org.tilewright.tools.internal.worlds;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stroke;

/** A stroke that goes on in the maps that it reaches. Each gets a session of its own, where the same tool is dragged. */
public final class CrossingStroke implements Gesture {
    private final EditSession session;
    private final Stroke stroke;
    private final Borders borders;
    private final TileMap before;
    /** Empty for a map that cannot take the stroke. */
    private final Map<Path, Optional<Guest>> guests = new LinkedHashMap<>();

    private TilePoint last;

    /** {@code before} is the map without the stroke's first dab. */
    public CrossingStroke(EditSession session, Stroke stroke, Borders borders, TileMap before, TilePoint start) {
        this.session = session;
        this.stroke = stroke;
        this.borders = borders;
        this.before = before;
        last = start;
        cross(start);
    }

    @Override
    public void drag(TilePoint cell) {
        stroke.drag(cell);
        cross(cell);
    }

    @Override
    public void finish(boolean released) {
        // An editor that closes in the middle of a stroke has let go of its neighbours already.
        List<Guest> all = guests.values().stream()
                .flatMap(Optional::stream)
                .filter(guest -> !guest.session.accelerator().isClosed())
                .toList();
        List<Guest> painted = all.stream()
                .filter(guest -> !guest.session.map().equals(guest.before))
                .toList();
        if (!painted.isEmpty()) {
            SharedStep step = new SharedStep(stroke.name());
            step.join(session.accelerator(), before);
            painted.forEach(guest -> step.join(guest.session.accelerator(), guest.before));
        }
        all.forEach(guest -> guest.session.close());
        stroke.finish(released);
    }

    @Override
    public Preview preview(TilePoint cell) {
        return stroke.preview(cell);
    }

    /** A selection keeps a stroke in its own map, and an infinite map has no border. */
    private void cross(TilePoint cell) {
        TilePoint from = last;
        last = cell;
        if (!stroke.hasBegun()
                || !session.selection().cells().isEmpty()
                || before.grid().infinite()) {
            return;
        }
        TileRect reach = preview(from).area().union(preview(cell).area());
        if (!before.grid().area().contains(reach)) {
            for (Borders.Reached neighbour : borders.touching(cellsOf(before).pixelsOf(reach))) {
                guests.computeIfAbsent(neighbour.file(), file -> enter(neighbour, from));
            }
        }
        guests.values()
                .forEach(guest -> guest.ifPresent(
                        each -> each.session.movePointer(cellIn(each.session.map(), each.origin, cell))));
    }

    private Optional<Guest> enter(Borders.Reached neighbour, TilePoint start) {
        Optional<EditSession> opened =
                neighbour.accelerator().filter(each -> !each.isClosed()).map(session::sibling);
        Optional<String> refusal = opened.map(guest -> refusalOf(guest, neighbour.origin()))
                .orElse(Optional.of("It has not been loaded. Zoom in on it"));
        if (refusal.isPresent()) {
            opened.ifPresent(EditSession::close);
            session.proposals().refuse(neighbour.file().getFileName() + " is not painted. " + refusal.get() + ".");
            return Optional.empty();
        }
        EditSession guest = opened.orElseThrow();
        Guest entered = new Guest(guest, neighbour.origin(), guest.map());
        guest.setKeys(session.keys());
        guest.movePointer(cellIn(guest.map(), neighbour.origin(), start));
        guest.press();
        return Optional.of(entered);
    }

    private Optional<String> refusalOf(EditSession guest, PixelPoint origin) {
        TileMap map = guest.map();
        boolean linesUp = Stream.of(new TilePoint(0, 0), new TilePoint(1, 1))
                .allMatch(cell -> boxOf(map, cellIn(map, origin, cell))
                        .moved(origin.x(), origin.y())
                        .equals(boxOf(before, cell)));
        if (!linesUp || map.grid().orientation() != before.grid().orientation()) {
            return Optional.of("Its cells do not line up with these");
        }
        if (map.grid().infinite()) {
            return Optional.of("It is infinite, so it has no border");
        }
        boolean hasLayer = SameChoices.copy(session, guest);
        guest.selectTool(stroke.tool().id());
        return hasLayer
                ? guest.refusal()
                : Optional.of(
                        "It has no layer \"" + session.layer().map(Layer::name).orElse("") + "\"");
    }

    private TilePoint cellIn(TileMap other, PixelPoint origin, TilePoint own) {
        PixelPoint centre = boxOf(before, own).centre().minus(origin);
        return cellsOf(other).cellAt(centre.x(), centre.y());
    }

    private static PixelRect boxOf(TileMap map, TilePoint cell) {
        return cellsOf(map).pixelsOf(new TileRect(cell.x(), cell.y(), 1, 1));
    }

    private static Projection cellsOf(TileMap map) {
        return new Projection(map.grid(), 0, 0);
    }

    private record Guest(EditSession session, PixelPoint origin, TileMap before) {}
}
