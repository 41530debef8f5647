package org.tilewright.render.gl.internal;

import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.internal.PageGrid;
import org.tilewright.registry.internal.Surface;

/**
 * A texture in which pages lie as they do on the screen, wrapping around at its edges. A screen of them is then four
 * quads at most, which Mesa's software renderer copies a third faster than a quad for each page.
 */
final class PageRing {
    private static final int PAGE = Surface.PAGE_SIZE;

    /** All of the texture. */
    final Textures.Region region;
    /** Pages along a side. */
    final int slots;

    private final @Nullable Bitmap[] held;
    private final Textures textures;

    PageRing(Textures textures, int side) {
        this.textures = textures;
        region = textures.createAtlas(side);
        slots = region.textureWidth / PAGE;
        held = new Bitmap[slots * slots];
    }

    /** Uploads the pages that it lacks. The grid must be no larger than the ring. */
    void hold(PageGrid grid) {
        for (int down = 0; down < grid.rows(); down++) {
            for (int across = 0; across < grid.columns(); across++) {
                Bitmap page = grid.get(across, down);
                int column = slotOf(grid.firstColumn() + across);
                int row = slotOf(grid.firstRow() + down);
                if (page != null && !page.equals(held[row * slots + column])) {
                    held[row * slots + column] = page;
                    textures.upload(page, region.texture, column * PAGE, row * PAGE);
                }
            }
        }
    }

    int slotOf(long page) {
        return Math.floorMod(page, slots);
    }
}
