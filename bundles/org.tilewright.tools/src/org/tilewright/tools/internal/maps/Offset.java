package org.tilewright.tools.internal.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.Selection;

/**
 * Moves what layers hold by whole cells. What crosses the edge of the map or selection comes in opposite if that axis
 * wraps; otherwise tiles are lost there. Locked layers stay.
 */
public record Offset(Scope scope, boolean inSelection, int across, int down, boolean wrapsX, boolean wrapsY) {
    /** Which layers move. */
    public enum Scope {
        ALL_LAYERS,
        VISIBLE_LAYERS,
        SELECTED_LAYERS
    }

    void addTo(Transaction edit, List<Integer> selectedLayers, Selection selection, Progress progress) {
        TileMap before = edit.preview();
        List<Layer> layers = layersOf(before, selectedLayers);
        Optional<Region> selected = Optional.of(selection.cells()).filter(cells -> inSelection && !cells.isEmpty());
        TileRect extent = selected.map(Region::bounds)
                .orElseGet(() -> wrapsX || wrapsY
                        ? Resize.extentOf(before)
                        : before.grid().area());
        TileRect whole = selected.isPresent() ? extent : before.grid().area();
        TileRect frame = new TileRect(
                (wrapsX ? extent : whole).x(),
                (wrapsY ? extent : whole).y(),
                (wrapsX ? extent : whole).width(),
                (wrapsY ? extent : whole).height());
        UnaryOperator<Region> limit = cells -> selected.map(cells::intersection).orElseGet(() -> cells.within(frame));
        List<Shift> shifts = shifts(before.grid(), frame);
        if (shifts.get(0).across() == 0 && shifts.get(0).down() == 0) {
            return;
        }

        TileMap moved = before;
        for (Layer layer : layers) {
            if (before.layer(layer.id()) instanceof ObjectLayer objects) {
                ObjectPlaces places = new ObjectPlaces(before, layer.info());
                moved = moved.with(objects.withObjects(objects.objects().stream()
                        .map(object -> {
                            TilePoint cell = places.middleOf(object);
                            return selected.filter(cells -> !cells.contains(cell.x(), cell.y()))
                                            .isPresent()
                                    ? object
                                    : ObjectPlaces.moved(
                                            object,
                                            ObjectPlaces.objectStep(
                                                    before.grid(), before.grid(), shiftOf(cell, shifts, frame)));
                        })
                        .toList()));
            } else if (layer instanceof ImageLayer && selected.isEmpty()) {
                moved = moved.with(ObjectPlaces.moved(
                        before.layer(layer.id()),
                        ObjectPlaces.screenStep(before.grid(), before.grid(), shifts.get(0))));
            }
        }
        Edits.replace(edit, before, moved);

        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i) instanceof TileLayer tiles) {
                Progress share = Shares.of(progress, i, layers.size());
                Region source = limit.apply(Edits.occupied(tiles.cells()));
                edit.erase(tiles.id(), source, share.between(0, 0.1));
                for (int part = 0; part < shifts.size(); part++) {
                    Shift shift = shifts.get(part);
                    edit.paint(
                            tiles.id(),
                            limit.apply(source.moved(shift)),
                            Ink.from(tiles.cells(), shift),
                            part == 0 ? share.between(0.1, 1) : share.between(1, 1));
                }
            }
        }
        if (selected.isEmpty() && scope == Scope.ALL_LAYERS) {
            selection.set(
                    edit,
                    shifts.stream()
                            .map(shift -> limit.apply(selection.cells().moved(shift)))
                            .reduce(Region.EMPTY, Region::union));
        }
    }

    /** With their groups' values applied. */
    private List<Layer> layersOf(TileMap map, List<Integer> selectedLayers) {
        Set<Integer> selected = LayerStack.withMembers(map, selectedLayers);
        List<Layer> wanted = map.effectiveLayers().stream()
                .filter(layer -> !(layer instanceof GroupLayer))
                .filter(layer -> switch (scope) {
                    case ALL_LAYERS -> true;
                    case VISIBLE_LAYERS -> layer.info().visible();
                    case SELECTED_LAYERS -> selected.contains(layer.id());
                })
                .toList();
        List<Layer> unlocked =
                wanted.stream().filter(layer -> !layer.info().locked()).toList();
        if (unlocked.isEmpty() && !wanted.isEmpty()) {
            throw Edits.locked(wanted.get(0));
        }
        return unlocked;
    }

    /** The move itself, and then the same a whole frame further in each way that wraps. */
    private List<Shift> shifts(Grid grid, TileRect frame) {
        int right = wrapsX ? across % frame.width() : across;
        int below = wrapsY ? down % frame.height() : down;
        // Staggered lines slip the other way in a move back, so that it undoes the move there.
        boolean back = (grid.stagger().columns() ? right : below) < 0;
        TilePoint from = back ? new TilePoint(-right, -below) : new TilePoint(0, 0);
        List<Shift> shifts = new ArrayList<>();
        for (int y : turns(wrapsY, frame.height())) {
            for (int x : turns(wrapsX, frame.width())) {
                shifts.add(Shift.between(grid, from, new TilePoint(from.x() + right + x, from.y() + below + y)));
            }
        }
        return shifts;
    }

    private static List<Integer> turns(boolean wraps, int size) {
        return wraps ? List.of(0, -size, size) : List.of(0);
    }

    /** The shift that leaves the cell inside the frame along the axes that wrap. */
    private Shift shiftOf(TilePoint cell, List<Shift> shifts, TileRect frame) {
        return shifts.stream()
                .filter(shift -> frame.contains(cell.x(), cell.y())
                        && frame.contains(
                                wrapsX ? shift.x(cell.x(), cell.y()) : frame.x(),
                                wrapsY ? shift.y(cell.x(), cell.y()) : frame.y()))
                .findFirst()
                .orElse(shifts.get(0));
    }
}
