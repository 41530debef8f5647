package org.tilewright.compare.internal;

import java.util.Set;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.FlatTileset;
import org.tilewright.model.TileLayer;

/** Changes after which a cell's place, or its tile id, may mean something else than it did. The file does not say what. */
final class Reshaping {
    private static final Set<Object> PLACING = Set.of("pose", "tile", "offsetX", "offsetY");

    private Reshaping() {}

    /** Whether one side has made such a change, and the other has one too or has placed something. */
    static boolean getsInTheWay(FlatMap base, FlatMap ours, FlatMap theirs) {
        return (between(base, ours) || between(base, theirs))
                && hasPlaced(base, ours)
                && hasPlaced(base, theirs)
                && hasPlaced(ours, theirs);
    }

    static boolean between(FlatMap from, FlatMap to) {
        return Edit.between(from.grid(), to.grid()).stream()
                        .anyMatch(edit -> !edit.path().get(0).equals("renderOrder"))
                || from.layers().entrySet().stream()
                        .anyMatch(each -> each.getValue().thing() instanceof TileLayer old
                                && to.layers()
                                                .getOrDefault(each.getKey(), each.getValue())
                                                .thing()
                                        instanceof TileLayer now
                                && !old.area().equals(now.area()))
                || from.tilesets().entrySet().stream().anyMatch(each -> {
                    FlatTileset old = each.getValue().embedded();
                    FlatTileset now = to.tilesets()
                            .getOrDefault(each.getKey(), each.getValue())
                            .embedded();
                    return old != null && now != null && now.isRecutFrom(old);
                });
    }

    private static boolean hasPlaced(FlatMap from, FlatMap to) {
        return between(from, to)
                || Edit.between(from, to).stream()
                        .anyMatch(edit -> edit.value() instanceof CellChanges
                                || edit.value() instanceof FlatMap.Held
                                // After "custom" come the user's own names.
                                || edit.path().stream()
                                        .takeWhile(step -> !step.equals("custom") && !step.equals(FlatMap.TILESETS))
                                        .anyMatch(PLACING::contains));
    }
}
