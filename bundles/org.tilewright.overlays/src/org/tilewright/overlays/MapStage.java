package org.tilewright.overlays;

import java.util.List;
import org.tilewright.model.Grid;
import org.tilewright.model.Subscription;
import org.tilewright.registry.Surface;
import org.tilewright.registry.UiCanvas;
import org.tilewright.render.Camera;
import org.tilewright.render.MapPainter;
import org.tilewright.render.MapRenderer;
import org.tilewright.render.Projection;
import org.tilewright.render.Scene;
import org.tilewright.render.Viewport;
import org.tilewright.tools.EditSession;

/**
 * All that one canvas shows of a map, without the widget: it takes sizes and pointer places in device pixels, and
 * draws frames. Use it on the thread that owns the map's accelerator.
 */
public final class MapStage implements AutoCloseable {
    private final EditSession session;
    private final UiCanvas canvas;
    private final MapPainter painter;
    private final Viewport viewport;
    private final OverlayStack overlays;
    private final List<Subscription> subscriptions;
    private Scene scene;
    private boolean pointerInside;
    private int pointerX;
    private int pointerY;

    MapStage(EditSession session, Scene first, MapRenderer renderer, UiCanvas canvas, Overlays installed) {
        this.session = session;
        this.canvas = canvas;
        scene = first.showing(session.map());
        painter = renderer.open(
                pictured(),
                canvas.registry()::requestFrame,
                session.accelerator().settings().background());
        viewport = new Viewport(this::scene);
        overlays = new OverlayStack(this, canvas, installed);
        subscriptions = List.of(
                session.accelerator().onChange(change -> mapChanged()),
                session.accelerator().addPreparer(painter::preload),
                session.proposals().onChange(proposals -> painter.show(pictured())),
                session.onChoice(unused -> locatePointer()),
                viewport.onChange(camera -> cameraMoved()));
    }

    public EditSession session() {
        return session;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Scene scene() {
        return scene;
    }

    /** Places the cells of the current layer. */
    public Projection projection() {
        Grid grid = scene.map().grid();
        return session.layer().map(layer -> Projection.of(grid, layer.info())).orElse(new Projection(grid, 0, 0));
    }

    /** {@code scale} is the device pixels in a point. */
    public void resize(int width, int height, double scale) {
        canvas.resize(width, height, scale);
        viewport.resize(width, height, scale);
    }

    public void pointerAt(int x, int y) {
        pointerInside = true;
        pointerX = x;
        pointerY = y;
        locatePointer();
    }

    public void pointerLeft() {
        pointerInside = false;
        session.movePointer(null);
    }

    /** Zooms by {@code steps} at the pointer, or at the centre if the pointer is elsewhere. */
    public void zoomBy(int steps) {
        viewport.zoomBy(steps, focusX(), focusY());
    }

    public void zoomToActualSize() {
        viewport.zoomTo(1, focusX(), focusY());
    }

    /** Rebuilds what is dirty and draws. Returns false if a better picture of the map is still on its way. */
    public boolean drawFrame(Surface surface) {
        canvas.registry().update();
        Camera camera = viewport.camera();
        surface.begin(camera.width(), camera.height());
        boolean finished = painter.paint(camera, surface);
        canvas.draw(surface);
        surface.end();
        return finished;
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        overlays.close();
        painter.close();
    }

    private int focusX() {
        return pointerInside ? pointerX : viewport.camera().width() / 2;
    }

    private int focusY() {
        return pointerInside ? pointerY : viewport.camera().height() / 2;
    }

    private void mapChanged() {
        scene = scene.showing(session.map());
        painter.show(pictured());
    }

    /** The map, under the tiles that a click would place. */
    private Scene pictured() {
        return session.proposals()
                .placedTiles()
                .map(tiles -> scene.under(tiles, projection()))
                .orElse(scene);
    }

    private void cameraMoved() {
        locatePointer();
        canvas.registry().requestFrame();
    }

    private void locatePointer() {
        if (pointerInside) {
            Camera camera = viewport.camera();
            session.movePointer(projection().cellAt(camera.mapX(pointerX + 0.5), camera.mapY(pointerY + 0.5)));
        }
    }
}
