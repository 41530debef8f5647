package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tilewright.compare.internal.values.Merger;
import org.tilewright.model.Grid;
import org.tilewright.model.MapInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;

/** What a map's file holds for its own sake. It is never a difference or a conflict. */
final class Bookkeeping {
    private Bookkeeping() {}

    /** {@code map} with that of {@code model}. */
    static TileMap like(TileMap model, TileMap map) {
        MapInfo.Storage storage =
                model.info().storage().withExport(map.info().storage().export());
        Grid grid = map.grid();
        // The size of an infinite map bounds nothing, and Tiled changes it as the map grows.
        Grid sized = grid.infinite() && model.grid().infinite()
                ? new Grid(
                        grid.orientation(),
                        grid.renderOrder(),
                        model.grid().width(),
                        model.grid().height(),
                        true,
                        grid.tileWidth(),
                        grid.tileHeight(),
                        grid.stagger(),
                        grid.skewX(),
                        grid.skewY())
                : grid;
        return new TileMap(
                sized,
                with(map.info(), model.info().nextLayerId(), model.info().nextObjectId(), storage),
                map.tilesets(),
                map.templates(),
                map.layers());
    }

    /** With counters past the ids of both sides, and their encoding if only they chose another. */
    static TileMap merged(TileMap map, Sides sides) {
        MapInfo ours = sides.ours().info();
        MapInfo theirs = sides.theirs().info();
        MapInfo.Storage own = map.info().storage();
        MapInfo.Storage chosen =
                (MapInfo.Storage) new Merger().merge(sides.base().info().storage(), ours.storage(), theirs.storage());
        return map.withInfo(with(
                map.info(),
                pastTheirs(Math.max(ours.nextLayerId(), theirs.nextLayerId()), new NumberedLayers(), sides),
                pastTheirs(Math.max(ours.nextObjectId(), theirs.nextObjectId()), new NumberedObjects(), sides),
                chosen.withExport(own.export()).withRepeatedIds(own.repeatedIds())));
    }

    /** What they have added may wait in a conflict under a new id, which nothing else must get meanwhile. */
    private static int pastTheirs(int counter, Numbered things, Sides sides) {
        Set<Integer> own = Set.copyOf(things.idsIn(sides.ours()));
        return things.idsIn(sides.theirs()).stream()
                .filter(id -> !own.contains(id))
                .map(id -> id + 1)
                .reduce(counter, Math::max);
    }

    /** Objects that have no id in our file get those that their side has given them, which its properties may name. */
    static TileMap withTheirIds(TileMap map, TileMap theirs, TileMap theirsAligned) {
        Numbered objects = new NumberedObjects();
        List<Integer> own = objects.idsIn(theirs);
        List<Integer> aligned = objects.idsIn(theirsAligned);
        Set<Integer> present = Set.copyOf(objects.idsIn(map));
        MapInfo.Storage old = map.info().storage();
        Map<Integer, Integer> written = new HashMap<>(old.repeatedIds().objects());
        IntStream.range(0, own.size())
                .filter(i -> aligned.get(i) < 0 && own.get(i) > 0 && !present.contains(own.get(i)))
                .forEach(i -> written.putIfAbsent(aligned.get(i), own.get(i)));
        MapInfo.RepeatedIds repeated = new MapInfo.RepeatedIds(old.repeatedIds().layers(), written);
        return map.withInfo(map.info().withStorage(old.withRepeatedIds(repeated)));
    }

    /** Our tilesets keep their first gids. Theirs follow, each with the room that it had, since its file may not be there to count. */
    static TileMap withFirstGids(TileMap map, Sides sides) {
        List<TilesetSlot> slots = new ArrayList<>(map.tilesets().stream()
                .filter(slot -> sides.ours().tileset(slot.slot()) != null)
                .toList());
        int next = slots.stream()
                .mapToInt(slot -> slot.firstGid() + roomFor(slot, sides))
                .max()
                .orElse(1);
        for (TilesetSlot slot : map.tilesets()) {
            if (sides.ours().tileset(slot.slot()) == null) {
                slots.add(new TilesetSlot(slot.slot(), slot.tileset(), slot.link(), next));
                next += roomFor(slot, sides);
            }
        }
        return map.withTilesets(slots);
    }

    private static int roomFor(TilesetSlot slot, Sides sides) {
        Tiles tiles = slot.tileset().tiles();
        if (tiles.count() > 0) {
            return tiles.idAt(tiles.count() - 1) + 1;
        }
        List<TilesetSlot> theirs = sides.theirs().tilesets();
        return IntStream.range(1, theirs.size())
                .filter(i -> theirs.get(i - 1).slot() == slot.slot())
                .map(i -> theirs.get(i).firstGid() - theirs.get(i - 1).firstGid())
                .reduce(1, Math::max);
    }

    private static MapInfo with(MapInfo info, int nextLayer, int nextObject, MapInfo.Storage storage) {
        return new MapInfo(
                info.background(),
                info.parallaxOriginX(),
                info.parallaxOriginY(),
                nextLayer,
                nextObject,
                storage,
                info.custom());
    }
}
