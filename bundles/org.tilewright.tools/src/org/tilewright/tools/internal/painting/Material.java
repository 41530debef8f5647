package org.tilewright.tools.internal.painting;

import java.util.function.LongPredicate;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Selection;

/** What fills and shapes paint with in place of the stamp, such as a terrain. Any thread. */
public interface Material {
    /** Of the brush that paints with it. */
    String toolId();

    /** The cells that a bucket takes for the same as this tile. */
    LongPredicate alike(TileMap map, long tile);

    /** It may change cells around {@code where} too, as far as the selection lets it. */
    void fill(Transaction edit, int layerId, Region where, Selection selection, long seed, Progress progress);
}
