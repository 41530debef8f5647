package org.tilewright.tools.internal.tilesets;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.tilewright.model.Cell;

/** The new id of each tile of a sheet that has gained or lost columns on its right: -1 if its column is gone. */
public record ColumnRemap(int oldColumns, int newColumns) implements IntUnaryOperator {
    public ColumnRemap {
        if (oldColumns < 1 || newColumns < 1) {
            throw new IllegalArgumentException("A sheet has at least one column");
        }
    }

    /** Empty if no tile moves, or if either is 0 for unknown. */
    public static Optional<ColumnRemap> between(int oldColumns, int newColumns) {
        return oldColumns == newColumns || oldColumns < 1 || newColumns < 1
                ? Optional.empty()
                : Optional.of(new ColumnRemap(oldColumns, newColumns));
    }

    @Override
    public int applyAsInt(int id) {
        long moved = (long) (id / oldColumns) * newColumns + id % oldColumns;
        return id % oldColumns < newColumns && moved <= Cell.MAX_TILE_ID ? (int) moved : -1;
    }
}
