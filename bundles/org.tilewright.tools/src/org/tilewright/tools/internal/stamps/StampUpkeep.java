package org.tilewright.tools.internal.stamps;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.tilewright.accelerator.Change;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** Keeps a session's stamp fit for its map while tilesets come, go or gain columns, and when the stagger is swapped. */
public final class StampUpkeep {
    private StampUpkeep() {}

    public static Stamp firstTileOf(TileMap map) {
        return map.tilesets().stream()
                .filter(slot -> slot.tileset().tiles().count() > 0)
                .findFirst()
                .map(slot ->
                        Stamp.of(1, Cell.of(slot.slot(), slot.tileset().tiles().idAt(0))))
                .orElse(Stamp.NONE);
    }

    /** One that looks the same if it can still be painted, and otherwise the map's first tile. */
    public static Stamp after(Change change, Stamp stamp) {
        TileMap map = change.after();
        if (stamp.area().cellCount() > 1 && Clip.differInStagger(change.before().grid(), map.grid())) {
            return stamp.isHuge()
                    ? firstTileOf(map)
                    : Clip.of(change.before(), stamp).stampFor(map, Progress.IGNORED);
        }
        if (change.before().tilesets().equals(map.tilesets())) {
            return stamp;
        }
        Renumbering renumbering = Renumbering.of(
                change.before().tilesets(),
                old -> MapTilesets.find(map, old.slot()).filter(now -> Objects.equals(now.link(), old.link())));
        if (stamp.isHuge() && !renumbering.isNone()) {
            return firstTileOf(map);
        }
        Stamp kept = renumbering.isNone() ? stamp : renumbered(stamp, renumbering, map);
        return !kept.isBlank() && keepsItsSlots(kept, map) && hasItsTiles(kept, change) ? kept : firstTileOf(map);
    }

    private static Stamp renumbered(Stamp stamp, Renumbering renumbering, TileMap map) {
        List<TilesetSlot> brought = stamp.newTilesets().stream()
                .map(slot -> TilesetMatch.asIn(map, slot))
                .toList();
        return new Stamp(stamp.parts(), stamp.area(), brought)
                .withCells(
                        stamp.area(), cells -> renumbering.applyTo(cells, Region.of(stamp.area()), Progress.IGNORED));
    }

    private static boolean keepsItsSlots(Stamp stamp, TileMap map) {
        return stamp.newTilesets().stream()
                .allMatch(slot -> TilesetMatch.find(slot, map)
                        .map(found -> found.slot() == slot.slot())
                        .orElse(map.tileset(slot.slot()) == null));
    }

    /** A huge stamp is not searched, and is taken to need every tileset. */
    private static boolean hasItsTiles(Stamp stamp, Change change) {
        TileMap map = TilesetMatch.withAll(stamp.newTilesets(), change.after());
        if (stamp.isHuge()) {
            return TilesetMatch.isAllIn(change.before().tilesets(), map);
        }
        long[] cells = new long[(int) stamp.area().cellCount()];
        return stamp.parts().stream().allMatch(part -> {
            part.cells().read(stamp.area(), cells);
            return Arrays.stream(cells).allMatch(map::accepts);
        });
    }
}
