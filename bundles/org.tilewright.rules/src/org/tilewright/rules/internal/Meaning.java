package org.tilewright.rules.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.rules.internal.live.ValueTiles;
import org.tilewright.rules.internal.terrain.Labelling;
import org.tilewright.rules.internal.terrain.Terrain;
import org.tilewright.rules.internal.terrain.WangLabel;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.LayerChoice;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.painting.Material;
import org.tilewright.tools.internal.stamps.ValueStamps;

/**
 * One row in the list of what can be painted by meaning: a terrain or a value, or the heading of a set of them.
 *
 * @param source the tileset of a terrain set, or the layer of values of a rule set
 * @param tile shows it, unless that is the empty cell
 */
public record Meaning(String name, Kind kind, int source, Optional<Terrain> terrain, long tile, int argb) {
    /** Rules that cannot be read have just their heading. */
    public static List<Meaning> allIn(TileMap map, LiveRules live) {
        List<Meaning> all = new ArrayList<>();
        LiveRules.valueLayersOf(map).forEach(values -> addValues(map, values, live, all));
        for (TilesetSlot slot : map.tilesets()) {
            for (int index = 0; index < slot.tileset().wangSets().size(); index++) {
                all.addAll(ofSet(slot, index, Terrain.allIn(slot, index)));
            }
        }
        return all;
    }

    public static List<Meaning> ofSet(TilesetSlot slot, int index, List<Terrain> terrains) {
        WangSet set = slot.tileset().wangSets().get(index);
        return Stream.concat(
                        Stream.of(new Meaning(
                                set.name(),
                                Kind.TERRAIN_SET,
                                slot.slot(),
                                Optional.of(new Terrain(slot.slot(), index, 0)),
                                Cell.EMPTY,
                                0)),
                        terrains.stream()
                                .map(terrain -> new Meaning(
                                        terrain.nameIn(set),
                                        Kind.TERRAIN,
                                        slot.slot(),
                                        Optional.of(terrain),
                                        iconOf(set, terrain),
                                        terrain.colour() == 0
                                                ? 0
                                                : set.colours()
                                                        .get(terrain.colour() - 1)
                                                        .argb())))
                .toList();
    }

    public boolean isHeading() {
        return kind == Kind.RULE_SET || kind == Kind.TERRAIN_SET;
    }

    /** Whether the session's brush, fills and shapes paint it. */
    public boolean isInUse(EditSession session) {
        Optional<Material> material = session.materials().inUse();
        return kind == Kind.TERRAIN
                ? material.equals(terrain)
                : kind == Kind.VALUE && material.isEmpty() && session.stamp().get(0, 0) == tile;
    }

    /** A value also selects its layer, and a terrain leaves a layer of values for the one that has its tiles. */
    public void use(EditSession session) {
        if (kind == Kind.VALUE) {
            session.layers().select(source);
            session.selectStamp(Stamp.of(1, tile));
        } else if (kind == Kind.TERRAIN) {
            session.layer()
                    .flatMap(layer -> Optional.of(layer)
                            .filter(each -> RuleMarks.rulesOf(each).isPresent())
                            .flatMap(values -> layerWithMostOf(session.map())
                                    .or(() -> ValueStamps.topLayer(session.map(), false))))
                    .ifPresent(better -> session.layers().select(better.id()));
            session.selectMaterial(terrain.orElseThrow());
        }
    }

    /** Going by the kinds of tile in each chunk, which spares looking at the cells. */
    private Optional<Layer> layerWithMostOf(TileMap map) {
        Set<Integer> ids = terrain.flatMap(own -> own.setIn(map))
                .map(set -> set.tiles().keySet())
                .orElse(Set.of());
        Map<Integer, Integer> counts = new HashMap<>();
        map.effectiveLayers().stream()
                .filter(LayerChoice::isPaintable)
                .map(TileLayer.class::cast)
                .forEach(layer -> layer.cells()
                        .forEachChunk(
                                TileRect.EVERYWHERE,
                                (x, y, chunk) -> chunk.forEachValue(cell -> {
                                    if (Cell.slot(cell) == source && ids.contains(Cell.tileId(cell))) {
                                        counts.merge(layer.id(), 1, Integer::sum);
                                    }
                                })));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(most -> map.layer(most.getKey()));
    }

    private static void addValues(TileMap map, TileLayer values, LiveRules live, List<Meaning> all) {
        all.add(new Meaning(
                values.name() + " (live rules)", Kind.RULE_SET, values.id(), Optional.empty(), Cell.EMPTY, 0));
        try {
            RuleSet rules = live.rulesOf(values);
            rules.values()
                    .forEach(value -> ValueTiles.cellOf(map, rules, value.number())
                            .ifPresent(tile -> all.add(new Meaning(
                                    value.title(), Kind.VALUE, values.id(), Optional.empty(), tile, value.argb()))));
        } catch (ProblemException unreadable) {
            all.set(
                    all.size() - 1,
                    new Meaning(
                            Rules.briefly(unreadable), Kind.RULE_SET, values.id(), Optional.empty(), Cell.EMPTY, 0));
        }
    }

    private static long iconOf(WangSet set, Terrain terrain) {
        int named = terrain.colour() == 0
                ? -1
                : set.colours().get(terrain.colour() - 1).iconTile();
        long solid = WangLabel.of(set.kind(), 0xFF, terrain.colour(), 0);
        return Stream.concat(
                        Stream.of(named).filter(id -> id >= 0),
                        set.tiles().keySet().stream().filter(id -> Labelling.labelOf(set, id) == solid))
                .findFirst()
                .map(id -> Cell.of(terrain.slot(), id))
                .orElse(Cell.EMPTY);
    }

    /** What a row is. */
    public enum Kind {
        TERRAIN_SET,
        TERRAIN,
        RULE_SET,
        VALUE
    }
}
