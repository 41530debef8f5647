package org.tilewright.render.gl.instancing;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Traffic;
import org.tilewright.render.Camera;
import org.tilewright.render.MapPainter;
import org.tilewright.render.Scene;
import org.tilewright.render.Timing;
import org.tilewright.render.pages.PageRenderer;

/** Draws one {@link Stretch}. Its OpenGL context must be current. */
final class StretchPainter {
    final TileBatch tiles;
    private final Function<Scene, MapPainter> pageOpener;
    private final Consumer<Traffic> drawTiles;
    private Stretch stretch;
    private @Nullable MapPainter pages;
    private Camera camera = PageRenderer.RESTING;

    StretchPainter(Stretch stretch, AtlasTextures atlases, AtlasSupply supply, Function<Scene, MapPainter> pageOpener) {
        this.stretch = stretch;
        this.pageOpener = pageOpener;
        tiles = new TileBatch(stretch.tiles(), atlases);
        drawTiles = traffic -> tiles.draw(camera, supply.program(), traffic);
        showPages();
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
        target.drawWithOpenGl(drawTiles);
        return finished && !tiles.isBehind();
    }

    /** Stops building pages until the next {@link #paint}. */
    void rest(Quads target) {
        if (pages != null) {
            pages.paint(PageRenderer.RESTING, 0, target);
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
