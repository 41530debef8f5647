package org.tilewright.render.internal.pages;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.tilewright.model.Grid;
import org.tilewright.model.TileRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Scene;

/** Pages that someone has asked for ahead of time, and the future that says when they are ready. */
record Preload(List<PageKey> pages, CompletableFuture<Void> done) {
    /** Half of the pyramid's budget. */
    private static final int MAX_PAGES = 128;

    /** Takes the finest halving of {@code scale} at which the region is within the budget. */
    static Preload of(Scene scene, TileRect region, double scale, CompletableFuture<Void> done) {
        Grid grid = scene.map().grid();
        TileRect cells = region.intersection(grid.area());
        return new Preload(
                cells.isEmpty()
                        ? List.of()
                        : PageWindow.within(new Projection(grid, 0, 0).pixelsOf(cells), scale, MAX_PAGES)
                                .keys(),
                done);
    }
}
