package org.tilewright.compare.internal.values;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.LongBinaryOperator;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Chunk;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/**
 * New content for some cells of a layer.
 *
 * @param marks empty where nothing changes
 */
public record CellChanges(CellGrid marks) {
    /** No tile has slot 0. */
    private static final long ERASED = Cell.FLAGS;

    /** It costs as much as the chunks that differ. */
    public static CellChanges between(CellGrid before, CellGrid after) {
        CellGrid next = cutLike(before, after);
        CellGridBuilder marks = CellGrid.empty(before.chunkSize()).toBuilder();
        next.forEachDifference(
                before,
                TileRect.EVERYWHERE,
                (x, y, chunk) -> combine(
                        marks,
                        before.areaOf(x, y),
                        before.chunk(x, y),
                        chunk,
                        (old, cell) -> old == cell ? Cell.EMPTY : markOf(cell)));
        return new CellChanges(marks.build());
    }

    public boolean isEmpty() {
        return marks.hasNoChunkIn(TileRect.EVERYWHERE);
    }

    public CellGrid applyTo(CellGrid cells) {
        CellGridBuilder changed = cells.toBuilder();
        cutLike(cells, marks)
                .forEachChunk(
                        TileRect.EVERYWHERE,
                        (x, y, chunk) -> combine(
                                changed,
                                cells.areaOf(x, y),
                                cells.chunk(x, y),
                                chunk,
                                (old, mark) -> mark == Cell.EMPTY ? old : mark == ERASED ? Cell.EMPTY : mark));
        return changed.build();
    }

    /** Those of cells to which {@code other} gives something else, or with {@code clashing} false, all the rest. */
    public CellChanges against(CellChanges other, boolean clashing) {
        CellGrid rivals = cutLike(marks, other.marks);
        CellGridBuilder kept = CellGrid.empty(marks.chunkSize()).toBuilder();
        marks.forEachChunk(
                TileRect.EVERYWHERE,
                (x, y, chunk) -> combine(
                        kept,
                        marks.areaOf(x, y),
                        rivals.chunk(x, y),
                        chunk,
                        (rival, mark) -> (rival != Cell.EMPTY && rival != mark) == clashing ? mark : Cell.EMPTY));
        return new CellChanges(kept.build());
    }

    /** Just those of some cells. */
    public CellChanges at(Collection<TilePoint> cells) {
        CellGridBuilder kept = CellGrid.empty(marks.chunkSize()).toBuilder();
        cells.forEach(cell ->
                kept.write(new TileRect(cell.x(), cell.y(), 1, 1), new long[] {marks.get(cell.x(), cell.y())}));
        return new CellChanges(kept.build());
    }

    public Region region() {
        return Region.between(CellGrid.empty(marks.chunkSize()), marks);
    }

    private static long markOf(long cell) {
        return cell == Cell.EMPTY ? ERASED : cell;
    }

    private static CellGrid cutLike(CellGrid model, CellGrid cells) {
        return cells.chunkSize() == model.chunkSize() ? cells : cells.withChunkSize(model.chunkSize());
    }

    private static void combine(
            CellGridBuilder target, TileRect area, Chunk one, Chunk other, LongBinaryOperator rule) {
        if (one.isUniform() && other.isUniform()) {
            target.put(
                    area.x() / area.width(),
                    area.y() / area.height(),
                    Chunk.uniform(rule.applyAsLong(one.get(0), other.get(0))));
        } else {
            long[] cells = new long[area.width() * area.height()];
            Arrays.setAll(cells, i -> rule.applyAsLong(one.get(i), other.get(i)));
            target.write(area, cells);
        }
    }
}
