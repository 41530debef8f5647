package org.tilewright.benchmarks.editing;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tilewright.benchmarks.worlds.Worlds;
import org.tilewright.documents.MapDocument;

/** Edits that each put any tile of a world's tileset anywhere in its terrain. The same count gives the same edits. */
public final class RandomEdits {
    private final int layerId;
    private final int[] xs;
    private final int[] ys;
    private final long[] cells;
    private final PlainLayer outcome;

    public RandomEdits(MapDocument world, int count) {
        outcome = PlainLayer.terrainOf(world);
        layerId = outcome.id();
        SplittableRandom random = new SplittableRandom(count);
        xs = random.ints(count, 0, outcome.side()).toArray();
        ys = random.ints(count, 0, outcome.side()).toArray();
        int[] gids = random.ints(count, 1, Worlds.TILE_COUNT + 1).toArray();
        cells = Arrays.stream(gids).mapToLong(world::cellOf).toArray();
        for (int i = 0; i < count; i++) {
            outcome.gids()[ys[i] * outcome.side() + xs[i]] = gids[i];
        }
    }

    public int count() {
        return cells.length;
    }

    public void forEach(Edit edit) {
        for (int i = 0; i < cells.length; i++) {
            give(i, edit);
        }
    }

    public void give(int index, Edit edit) {
        edit.set(layerId, xs[index], ys[index], cells[index]);
    }

    /** The terrain as it must be after the edits. */
    public PlainLayer outcome() {
        return outcome;
    }

    /** Receives one edit. */
    public interface Edit {
        void set(int layerId, int x, int y, long cell);
    }
}
