package org.tilewright.render;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;

/** Pages that someone has asked for ahead of time, and the future that says when they are ready. */
record Preload(List<PageKey> pages, CompletableFuture<Void> done) {
    /** Half of the pyramid's budget. */
    private static final int MAX_PAGES = 128;

    /** Takes the finest level, from {@code finestLevel} up, at which the region is within the budget. */
    static Preload of(Scene scene, TileRect region, int finestLevel, CompletableFuture<Void> done) {
        Grid grid = scene.map().grid();
        TileRect cells = region.intersection(grid.area());
        for (int level = finestLevel; level <= PageKey.MAX_LEVEL && !cells.isEmpty(); level++) {
            PageWindow window = PageWindow.over(new Projection(grid, 0, 0).pixelsOf(cells), level);
            if (window.pageCount() <= MAX_PAGES) {
                return new Preload(window.keys(), done);
            }
        }
        return new Preload(List.of(), done);
    }
}
