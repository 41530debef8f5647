package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.Merger;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** Merges three versions of a map, and keeps the result a valid map. */
final class MapMerge {
    private final Sides sides;
    private final TileMap theirsAsRead;
    private final FlatMap base;
    private final FlatMap ours;
    private final FlatMap theirs;

    MapMerge(Sides given) {
        theirsAsRead = given.theirs();
        sides = given.aligned();
        base = FlatMap.of(Bookkeeping.like(sides.ours(), sides.base()));
        ours = FlatMap.of(sides.ours());
        theirs = FlatMap.of(Bookkeeping.like(sides.ours(), sides.theirs()));
    }

    Merge run() {
        if (Reshaping.getsInTheWay(base, ours, theirs)) {
            Conflict all = new Conflict(
                    "The whole map",
                    Reshaping.between(base, ours) ? "resized or cut anew" : "edited",
                    Reshaping.between(base, theirs) ? "resized or cut anew" : "edited",
                    0,
                    0,
                    List.of(new Edit(List.of(), FlatMap.of(sides.theirs()))));
            return new Merge(sides.ours(), List.of(all), sides.theirs().tilesets());
        }
        Map<Integer, List<Edit>> lost = new LostLayers(base, ours, theirs).setAside();
        shareNewLayers();
        Merger merger = new Merger();
        FlatMap merged = (FlatMap) merger.merge(base, ours, theirs);
        List<Edit> loops = untangle(merged);
        Map<List<Object>, Boolean> needed = UsedTiles.keepIn(merged, ours, theirs);

        Conflicts words = new Conflicts(merged, FlatMap.of(sides.theirs()));
        List<Conflict> conflicts =
                new ArrayList<>(merger.leftOut().stream().flatMap(words::of).toList());
        lost.forEach((id, edits) -> conflicts.add(
                ofRemoval(words, List.of(FlatMap.LAYERS, id), ours.layers().containsKey(id), "changed", edits)));
        needed.forEach((path, byThem) -> conflicts.add(ofRemoval(words, path, byThem, "still used", List.of())));
        if (!loops.isEmpty()) {
            conflicts.add(new Conflict("Groups that would hold each other", "moved", "moved", 0, 0, loops));
        }
        TileMap map = Bookkeeping.withTheirIds(
                merged.map(List.of(sides.ours(), sides.theirs())), theirsAsRead, sides.theirs());
        return new Merge(
                Bookkeeping.withFirstGids(Bookkeeping.merged(map, sides), sides),
                conflicts,
                sides.theirs().tilesets());
    }

    private static Conflict ofRemoval(
            Conflicts words, List<Object> path, boolean byThem, String other, List<Edit> edits) {
        return words.of(path, byThem ? other : "removed", byThem ? "removed" : other, edits);
    }

    /** A tile layer that both sides have added merges as if it had been there, empty. */
    private void shareNewLayers() {
        ours.layers().forEach((id, held) -> {
            if (theirs.layers().containsKey(id) && held.thing() instanceof TileLayer tiles) {
                base.layers()
                        .putIfAbsent(
                                id,
                                new FlatMap.Held<>(
                                        held.parent(),
                                        tiles.withCells(
                                                CellGrid.empty(tiles.cells().chunkSize()))));
            }
        });
    }

    /** Puts groups that have come to hold each other where we have them. Returns the edits that put them where they do. */
    private List<Edit> untangle(FlatMap merged) {
        List<Edit> edits = new ArrayList<>();
        for (List<Integer> loop = loopIn(merged); !loop.isEmpty(); loop = loopIn(merged)) {
            for (int id : loop) {
                int parent = Optional.ofNullable(ours.layers().get(id))
                        .map(FlatMap.Held::parent)
                        .orElse(FlatMap.TOP);
                merged.layers().computeIfPresent(id, (unused, held) -> new FlatMap.Held<>(parent, held.thing()));
                Optional.ofNullable(theirs.layers().get(id))
                        .ifPresent(held -> edits.add(new Edit(List.of(FlatMap.LAYERS, id, "parent"), held.parent())));
            }
        }
        return edits;
    }

    private static List<Integer> loopIn(FlatMap map) {
        for (int first : map.layers().keySet()) {
            List<Integer> chain = new ArrayList<>();
            for (int id = first;
                    map.layers().containsKey(id);
                    id = map.layers().get(id).parent()) {
                if (chain.contains(id)) {
                    return chain.subList(chain.indexOf(id), chain.size());
                }
                chain.add(id);
            }
        }
        return List.of();
    }
}
