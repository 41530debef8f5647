package org.tilewright.tools.internal.stamps;

import java.util.Arrays;
import org.tilewright.accelerator.Change;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Stamp;

/** Keeps a session's stamp fit for its map while tilesets come and go, and when the stagger is swapped. */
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
        return !stamp.isBlank() && keepsItsSlots(stamp, map) && hasItsTiles(stamp, change) ? stamp : firstTileOf(map);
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
