package org.tilewright.rules.internal.automap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.render.PixelPoint;
import org.tilewright.rules.internal.Regions;
import org.tilewright.rules.internal.WorkLayer;
import org.tilewright.tools.internal.maps.Ids;
import org.tilewright.tools.internal.maps.LayerKind;
import org.tilewright.tools.internal.maps.NewLayer;
import org.tilewright.tools.internal.maps.ObjectPlaces;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.stamps.TilesetMatch;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** The layers of a map that one rule map reads and writes. They get what was written at the {@link #finish}. */
final class RuleTargets {
    final TileMap map;

    private final Transaction edit;
    private final RuleMap rules;
    private final Map<String, WorkLayer> tiles = new HashMap<>();
    private final Map<String, List<List<MapObject>>> objects = new HashMap<>();
    private final Set<RuleLayers.Output> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Integer> locked;
    /** Between the slots of the rule map and those of the map, for the tilesets that both have. */
    private final Map<Integer, Integer> ownSlots = new HashMap<>();

    private final Map<Integer, Integer> ruleSlots = new HashMap<>();

    RuleTargets(Transaction edit, RuleMap rules) {
        this.edit = edit;
        this.rules = rules;
        map = edit.preview();
        int side = map.tileLayers().stream()
                .mapToInt(layer -> layer.cells().chunkSize())
                .findFirst()
                .orElse(CellGrid.DEFAULT_CHUNK_SIZE);
        Stream.concat(
                        rules.layers.inputs.stream().map(RuleLayers.Input::target),
                        rules.layers.outputs.stream().map(RuleLayers.Output::target))
                .forEach(name -> tiles.computeIfAbsent(
                        name,
                        unused -> new WorkLayer(
                                tileLayerOf(map, name).map(TileLayer::cells).orElse(CellGrid.empty(side)))));
        rules.map
                .tilesets()
                .forEach(slot -> TilesetMatch.find(slot, map).ifPresent(own -> pair(slot.slot(), own.slot())));
        locked = map.effectiveLayers().stream()
                .filter(layer -> layer.info().locked())
                .map(Layer::id)
                .collect(Collectors.toSet());
    }

    static Optional<TileLayer> tileLayerOf(TileMap map, String name) {
        return map.tileLayers().stream()
                .filter(layer -> layer.name().equals(name))
                .findFirst();
    }

    WorkLayer layer(String name) {
        return Objects.requireNonNull(tiles.get(name));
    }

    /** As the rule map would have it. A tile of a tileset that it lacks equals none of its own. */
    long read(String target, int x, int y) {
        Grid grid = map.grid();
        boolean edged = !grid.infinite() && (rules.wraps || rules.overflows);
        long cell = edged
                ? layer(target).get(inside(x, grid.width()), inside(y, grid.height()))
                : layer(target).get(x, y);
        return cell == Cell.EMPTY ? cell : Cell.inSlot(ruleSlots.getOrDefault(Cell.slot(cell), Cell.MAX_SLOT), cell);
    }

    /** A tile of the rule map as the map has it, unless that lacks its tileset. */
    OptionalLong ownOf(long cell) {
        Integer slot = ownSlots.get(Cell.slot(cell));
        return slot == null ? OptionalLong.empty() : OptionalLong.of(Cell.inSlot(slot, cell));
    }

    boolean isLocked(RuleLayers.Output output) {
        return !locked.isEmpty()
                && namesakeOf(output).map(Layer::id).filter(locked::contains).isPresent();
    }

    /** Where a cell of the output lands, unless that is outside the map. */
    Optional<TilePoint> placeOf(int x, int y) {
        Grid grid = map.grid();
        return Optional.of(
                        rules.wraps && !grid.infinite()
                                ? new TilePoint(inside(x, grid.width()), inside(y, grid.height()))
                                : new TilePoint(x, y))
                .filter(cell -> grid.area().contains(cell.x(), cell.y()));
    }

    /** With the top left of the rule's input at x,y. */
    void write(AutoRule rule, AutoRule.Writing writing, int x, int y) {
        used.add(writing.output());
        WorkLayer layer = layer(writing.output().target());
        for (AutoRule.Put put : writing.tiles()) {
            placeOf(x + put.x(), y + put.y()).ifPresent(cell -> layer.set(cell.x(), cell.y(), adopted(put.cell())));
        }
        if (!writing.objects().isEmpty()) {
            PixelPoint step = ObjectPlaces.objectStep(
                    map.grid(),
                    map.grid(),
                    Shift.by(x - rule.input().x(), y - rule.input().y()));
            objects.computeIfAbsent(writing.output().target(), name -> new ArrayList<>())
                    .add(writing.objects().stream()
                            .map(object -> ObjectPlaces.moved(ObjectClipboard.brought(edit, object, rules.map), step))
                            .toList());
        }
    }

    /** Empties the output layers that are not locked. */
    void clear(Region where, Progress progress) {
        for (RuleLayers.Output output : rules.layers.outputs) {
            Layer target = namesakeOf(output).filter(layer -> !isLocked(output)).orElse(null);
            if (target instanceof TileLayer) {
                WorkLayer layer = layer(output.target());
                Regions.forEachCell(Regions.blocksOf(where), progress, (x, y) -> layer.set(x, y, Cell.EMPTY));
            } else if (target instanceof ObjectLayer layer) {
                ObjectPlaces places = new ObjectPlaces(map, layer.info());
                ObjectEdits.remove(
                        edit,
                        layer.objects().stream()
                                .filter(object ->
                                        !where.within(places.cellsOf(object)).isEmpty())
                                .map(MapObject::id)
                                .collect(Collectors.toSet()));
            }
        }
    }

    /** Adds the layers that are lacking, and gives the cells that were written, by the name of their layer. */
    Map<String, Region> finish() {
        Map<String, Region> written = new HashMap<>();
        for (RuleLayers.Output output : rules.layers.outputs) {
            if (output.layer() instanceof ObjectLayer) {
                Optional.ofNullable(objects.remove(output.target()))
                        .ifPresent(matches -> addObjects(idOf(output), matches));
            } else if (!written.containsKey(output.target())
                    && !layer(output.target()).written().isEmpty()) {
                WorkLayer layer = layer(output.target());
                written.put(output.target(), layer.written());
                Regions.write(edit, idOf(output), layer.written(), layer.cells());
            }
            if (used.contains(output)) {
                copyProperties(output);
            }
        }
        return written;
    }

    /** References among the objects of one match lead to that match's copies. What an earlier run has placed is not placed again. */
    private void addObjects(int layerId, List<List<MapObject>> matches) {
        edit.change(now -> {
            Ids ids = new Ids(now);
            ObjectLayer layer = (ObjectLayer) now.layer(layerId);
            List<MapObject> all = new ArrayList<>(layer.objects());
            Set<MapObject> present =
                    layer.objects().stream().map(object -> object.withId(0)).collect(Collectors.toSet());
            matches.stream()
                    .filter(match ->
                            !match.stream().map(object -> object.withId(0)).allMatch(present::contains))
                    .forEach(match -> all.addAll(ids.copiesOf(match)));
            return ids.notedIn(now.with(layer.withObjects(all)));
        });
    }

    private void copyProperties(RuleLayers.Output output) {
        output.layer().info().custom().properties().byName().forEach((name, value) -> {
            if (!name.equalsIgnoreCase("Probability")) {
                namesakeOf(output)
                        .map(Layer::id)
                        .ifPresent(id -> edit.change(now -> now.with(now.layer(id)
                                .withInfo(RuleMarks.marked(now.layer(id).info(), name, value)))));
            }
        });
    }

    private int idOf(RuleLayers.Output output) {
        return namesakeOf(output)
                .map(Layer::id)
                .orElseGet(() -> NewLayer.onTop(
                        edit,
                        output.layer() instanceof TileLayer ? LayerKind.TILE : LayerKind.OBJECT,
                        info -> info.withName(output.target())));
    }

    private Optional<Layer> namesakeOf(RuleLayers.Output output) {
        return edit.preview().allLayers().stream()
                .filter(layer -> layer.name().equals(output.target())
                        && layer.kind().equals(output.layer().kind()))
                .findFirst();
    }

    private long adopted(long cell) {
        if (cell != Cell.EMPTY && ownOf(cell).isEmpty()) {
            pair(
                    Cell.slot(cell),
                    MapTilesets.adopt(
                            edit, MapTilesets.find(rules.map, Cell.slot(cell)).orElseThrow()));
        }
        return ownOf(cell).orElse(Cell.EMPTY);
    }

    private void pair(int ruleSlot, int ownSlot) {
        ownSlots.put(ruleSlot, ownSlot);
        ruleSlots.putIfAbsent(ownSlot, ruleSlot);
    }

    private int inside(int place, int size) {
        return rules.wraps ? Math.floorMod(place, size) : Math.max(0, Math.min(size - 1, place));
    }
}
