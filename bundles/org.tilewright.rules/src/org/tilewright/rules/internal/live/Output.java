package org.tilewright.rules.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.maps.LayerStack;
import org.tilewright.tools.internal.maps.NewLayer;
import org.tilewright.tools.internal.maps.ObjectPlaces;
import org.tilewright.tools.internal.objects.ObjectEdits;

/** The layers of a map that one output of its rules has. */
record Output(String name) {
    /** From the bottom up. */
    List<TileLayer> planesIn(TileMap map) {
        return map.tileLayers().stream()
                .filter(layer -> isMarked(layer, RuleMarks.OUTPUT))
                .toList();
    }

    Optional<TileLayer> pinsIn(TileMap map) {
        return map.tileLayers().stream()
                .filter(layer -> isMarked(layer, RuleMarks.PINS))
                .findFirst();
    }

    /** The cells that differ in the planes that both versions have. */
    Region changedBy(Change change) {
        return planesIn(change.after()).stream()
                .flatMap(plane -> change
                        .before()
                        .findLayer(plane.id())
                        .filter(TileLayer.class::isInstance)
                        .map(old -> Region.between(((TileLayer) old).cells(), plane.cells()))
                        .stream())
                .reduce(Region.EMPTY, Region::union);
    }

    Region releasedBy(Change change) {
        return pinsIn(change.before())
                .map(old -> Region.between(
                        old.cells(),
                        pinsIn(change.after())
                                .map(TileLayer::cells)
                                .orElse(CellGrid.empty(old.cells().chunkSize()))))
                .orElse(Region.EMPTY);
    }

    /** Keeps rules off these cells. Any tile serves as the {@code mark}. */
    void pin(Transaction edit, Region cells, long mark) {
        if (pinsIn(edit.preview()).isEmpty()) {
            edit.remark(new Remark(
                    "Rules now leave alone what you paint here by hand. Map > Live Rules can release it.",
                    Region.EMPTY));
        }
        int pins = pinsIn(edit.preview())
                .map(Layer::id)
                .orElseGet(() -> NewLayer.below(
                        edit,
                        planesIn(edit.preview()).get(0).id(),
                        info -> RuleMarks.marked(
                                info.withName(name + " by hand").withVisible(false), RuleMarks.PINS, name)));
        edit.paint(pins, cells, Ink.of(mark), Progress.IGNORED);
    }

    Region withoutPins(TileMap map, Region cells) {
        return pinsIn(map)
                .map(pins -> cells.minus(Regions.filledIn(Cells.within(cells, pins.cells(), Progress.IGNORED))))
                .orElse(cells);
    }

    /** A first plane that the map lacks goes above the layer {@code under}. Locks keep hands off, and not rules. */
    void write(Transaction edit, Region where, List<CellGrid> generated, int under) {
        List<Integer> planes = new ArrayList<>(LayerStack.idsOf(planesIn(edit.preview())));
        for (int level = 0; level < generated.size(); level++) {
            CellGrid cells = generated.get(level);
            if (level == planes.size()) {
                if (Cells.within(where, cells, Progress.IGNORED).hasNoChunkIn(TileRect.EVERYWHERE)) {
                    break;
                }
                planes.add(
                        level == 0
                                ? NewLayer.above(
                                        edit,
                                        under,
                                        info -> RuleMarks.marked(info.withName(name), RuleMarks.OUTPUT, name))
                                : addOver(edit, planes));
            }
            Regions.write(edit, planes.get(level), where, cells);
        }
        planes.stream().skip(generated.size()).forEach(id -> edit.erase(id, where, Progress.IGNORED));
        edit.preview().allLayers().stream()
                .filter(layer -> isMarked(layer, RuleMarks.REPLACED_BY))
                .forEach(layer -> clear(edit, layer, where));
    }

    /** It looks as the first plane does. */
    private int addOver(Transaction edit, List<Integer> planes) {
        LayerInfo first = edit.preview().layer(planes.get(0)).info();
        return NewLayer.above(
                edit,
                planes.get(planes.size() - 1),
                info -> first.withId(info.id()).withName(first.name() + " " + (planes.size() + 1)));
    }

    private static void clear(Transaction edit, Layer layer, Region where) {
        if (layer instanceof TileLayer) {
            edit.erase(layer.id(), where, Progress.IGNORED);
        } else if (layer instanceof ObjectLayer objects) {
            ObjectPlaces places = new ObjectPlaces(edit.preview(), layer.info());
            ObjectEdits.remove(
                    edit,
                    objects.objects().stream()
                            .filter(object -> where.contains(
                                    places.middleOf(object).x(),
                                    places.middleOf(object).y()))
                            .map(MapObject::id)
                            .collect(Collectors.toSet()));
        }
    }

    private boolean isMarked(Layer layer, String property) {
        return RuleMarks.textOf(layer.info().custom(), property).equals(name);
    }
}
