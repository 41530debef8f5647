package org.tilewright.compare.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.Flat;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.Order;
import org.tilewright.compare.internal.values.TilesetEntry;
import org.tilewright.model.Asset;
import org.tilewright.model.MapObject;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/**
 * What differs between two versions of an asset. How cells are encoded and how tilesets are numbered is no difference.
 *
 * @param before numbered as {@code after} is
 */
public record Diff(Asset before, Asset after, List<Difference> differences) {
    /** The two must be of one kind. */
    public static Diff between(Asset older, Asset newer) {
        Asset before = older instanceof TileMap old && newer instanceof TileMap now
                ? new Sides(old, now, now).aligned().base()
                : older;
        Object from = Flat.of(
                before instanceof TileMap old && newer instanceof TileMap now ? Bookkeeping.like(now, old) : before);
        Object to = Flat.of(newer);
        Wording wording = new Wording(List.of(to, from));
        return new Diff(
                before,
                newer,
                Edit.between(from, to).stream()
                        .flatMap(edit -> describe(edit, from, wording).stream())
                        .toList());
    }

    private static Optional<Difference> describe(Edit edit, Object from, Wording wording) {
        List<Object> path = edit.path();
        Object old = Wording.partAt(from, path);
        Object now = edit.value();
        if (old instanceof TileRect
                || ((old instanceof Order || now instanceof Order)
                        && !(old instanceof Order one && now instanceof Order other && !one.agreesWith(other)))) {
            return Optional.empty();
        }
        int layer = wording.layerOf(path);
        if (now instanceof CellChanges changes) {
            Region cells = changes.region();
            return Optional.of(new Difference(
                    Difference.Kind.CHANGED,
                    false,
                    wording.subjectOf(path.subList(0, 2)),
                    Wording.describe(cells),
                    layer,
                    0,
                    cells));
        }
        Object only = old == null ? now : old;
        Difference.Kind kind =
                old == null ? Difference.Kind.ADDED : now == null ? Difference.Kind.REMOVED : Difference.Kind.CHANGED;
        Region cells = only instanceof FlatMap.Held<?> held && held.thing() instanceof TileLayer tiles
                ? new CellChanges(tiles.cells()).region()
                : Region.EMPTY;
        String detail = old != null && now != null
                ? changeOf(path, old, now, wording)
                : only instanceof FlatMap.Held<?> held && held.thing() instanceof MapObject
                        ? wording.valueAt(List.of("parent"), held.parent())
                        : cells.isEmpty()
                                ? wording.valueAt(path, Objects.requireNonNull(only))
                                : Wording.describe(cells);
        return Optional.of(new Difference(
                kind, path.size() == 2, wording.subjectOf(path), detail, layer, wording.objectOf(path), cells));
    }

    private static String changeOf(List<Object> path, Object old, Object now, Wording wording) {
        if (old instanceof TilesetEntry before && now instanceof TilesetEntry after) {
            return Wording.homeOf(before) + " -> " + Wording.homeOf(after);
        }
        String was = wording.valueAt(path, old);
        String is = wording.valueAt(path, now);
        return was.isEmpty() || is.isEmpty() || was.equals(is) ? "" : was + " -> " + is;
    }
}
