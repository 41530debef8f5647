package org.tilewright.render.gl.internal.instancing;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.view.MapPainter;

/** Draws one {@link Stretch}. Its OpenGL context must be current. */
final class StretchPainter {
    final TileBatch tiles;
    private final Function<Scene, MapPainter> pageOpener;
    private final Consumer<Traffic> drawTiles;
    private Stretch stretch;
    private @Nullable MapPainter pages;
    private Camera camera = new Camera(1, 0, 0, 1, 1);

    StretchPainter(Stretch stretch, AtlasTextures atlases, AtlasSupply supply, Function<Scene, MapPainter> pageOpener) {
        this.stretch = stretch;
        this.pageOpener = pageOpener;
        tiles = new TileBatch(stretch.tiles(), atlases);
        drawTiles = traffic -> tiles.draw(camera, supply.program(), traffic);
        showPages();
    }

    Stretch stretch() {
        return stretch;
    }

    void show(Stretch next, AtlasTextures atlases) {
        stretch = next;
        tiles.show(next.tiles(), atlases);
        showPages();
    }

    /** As {@link MapPainter#paint}, after the tiles have been updated. */
    boolean paint(Camera view, long millis, Quads target) {
        camera = view;
        boolean finished = pages == null || pages.paint(view, millis, target);
        if (pages == null && stretch.paged().ground().isPresent()) {
            stretch.paged().ground().get().draw(view, target);
        }
        if (!stretch.tiles().layers().isEmpty()) {
            target.drawWithOpenGl(drawTiles);
        }
        return finished && !tiles.isBehind();
    }

    /** Stops building pages until the next {@link #paint}. */
    void rest() {
        if (pages != null) {
            pages.rest();
        }
    }

    long nextChangeAfter(long millis) {
        return Math.min(pages == null ? Timing.NEVER : pages.nextChange(), tiles.nextChangeAfter(millis));
    }

    void close() {
        tiles.delete();
        closePages();
    }

    private void showPages() {
        if (stretch.paged().layers().isEmpty()) {
            closePages();
        } else if (pages == null) {
            pages = pageOpener.apply(stretch.paged());
        } else {
            pages.show(stretch.paged());
        }
    }

    private void closePages() {
        if (pages != null) {
            pages.close();
            pages = null;
        }
    }
}
