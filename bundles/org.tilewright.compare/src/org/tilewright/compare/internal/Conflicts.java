package org.tilewright.compare.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.RuleMarks;

/** Makes conflicts of the edits that a merge has left out. {@code merged} and {@code theirs} are flat. */
record Conflicts(Object merged, Object theirs) {
    /** More cells than this are one conflict, since nobody would walk through them. */
    private static final int MOST_PARTED = 4096;

    private static final int NEAR = 2;

    Stream<Conflict> of(Edit edit) {
        if (edit.value() instanceof CellChanges changes) {
            return patchesOf(changes).stream().map(patch -> ofCells(edit.path(), patch));
        }
        return Stream.of(of(
                edit.path(),
                valueOf(edit.path(), Wording.partAt(merged, edit.path())),
                valueOf(edit.path(), edit.value()),
                List.of(edit)));
    }

    Conflict of(List<Object> path, String ours, String theirSide, List<Edit> edits) {
        Wording wording = wording();
        return new Conflict(
                wording.subjectOf(path), ours, theirSide, wording.layerOf(path), wording.objectOf(path), edits);
    }

    private Wording wording() {
        return new Wording(List.of(merged, theirs));
    }

    private String valueOf(List<Object> path, @Nullable Object value) {
        String text = value == null ? "removed" : wording().valueAt(path, value);
        return text.isEmpty() ? "changed" : text;
    }

    private Conflict ofCells(List<Object> path, CellChanges patch) {
        Region cells = patch.region();
        TileLayer layer = (TileLayer) Objects.requireNonNull(Wording.partAt(merged, path.subList(0, path.size() - 1)));
        Function<CellGrid, String> side = grid -> RuleMarks.isOutput(layer)
                ? "drawn by live rules"
                : cells.cellCount() > 1
                        ? "painted"
                        : valueOf(
                                path,
                                grid.get(cells.bounds().x(), cells.bounds().y()));
        return new Conflict(
                wording().subjectOf(path.subList(0, 2)) + ", "
                        + (cells.cellCount() > 1 ? cells.cellCount() + " cells at " : "cell ")
                        + cells.bounds().x() + "," + cells.bounds().y(),
                side.apply(layer.cells()),
                side.apply(patch.applyTo(layer.cells())),
                layer.id(),
                0,
                List.of(new Edit(path, patch)));
    }

    /** Cells that lie near each other stay together. */
    private static List<CellChanges> patchesOf(CellChanges changes) {
        Region region = changes.region();
        if (region.cellCount() > MOST_PARTED) {
            return List.of(changes);
        }
        NavigableSet<TilePoint> left =
                new TreeSet<>(Comparator.comparingInt(TilePoint::y).thenComparingInt(TilePoint::x));
        region.forEachCell((x, y) -> left.add(new TilePoint(x, y)));
        List<CellChanges> patches = new ArrayList<>();
        while (!left.isEmpty()) {
            List<TilePoint> patch = new ArrayList<>(List.of(left.first()));
            left.remove(patch.get(0));
            for (int i = 0; i < patch.size(); i++) {
                TilePoint cell = patch.get(i);
                for (int y = cell.y() - NEAR; y <= cell.y() + NEAR; y++) {
                    Set<TilePoint> near = left.subSet(
                            new TilePoint(cell.x() - NEAR, y), true, new TilePoint(cell.x() + NEAR, y), true);
                    patch.addAll(near);
                    near.clear();
                }
            }
            patches.add(changes.at(patch));
        }
        return patches;
    }
}
