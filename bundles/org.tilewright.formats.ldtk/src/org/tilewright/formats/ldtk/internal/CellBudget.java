package org.tilewright.formats.ldtk.internal;

import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/** Bounds what an import writes. Empty cells cost a project nothing, but a TMX file spells out each one. */
final class CellBudget {
    private static final long MAX_CELLS = 1 << 30;

    private long spent;

    void spend(long cells, Json level) throws ProblemException {
        spent += cells;
        if (spent > MAX_CELLS) {
            throw level.error("With this level, the maps' layers would have more than " + MAX_CELLS + " cells");
        }
    }
}
