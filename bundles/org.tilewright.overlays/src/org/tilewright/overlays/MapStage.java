package org.tilewright.overlays;

import java.util.List;
import java.util.function.Consumer;
import org.tilewright.accelerator.Change;
import org.tilewright.model.Grid;
import org.tilewright.model.Listeners;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.frames.FrameLog;
import org.tilewright.overlays.frames.FrameProbe;
import org.tilewright.registry.Surface;
import org.tilewright.registry.UpdateRegistry;
import org.tilewright.registry.ui.UiCanvas;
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
    private final MapRenderer renderer;
    private final UiCanvas canvas;
    private final MapPainter painter;
    private final Viewport viewport;
    private final StagePointer pointer;
    private final Notices notices;
    private final FrameLog frames;
    private final OverlayStack overlays;
    private final Listeners<Scene> pictureListeners = new Listeners<>();
    private final List<Subscription> subscriptions;
    private Scene scene;

    MapStage(EditSession session, Scene first, MapRenderer renderer, UiCanvas canvas, Overlays installed) {
        this.session = session;
        this.renderer = renderer;
        this.canvas = canvas;
        scene = first.showing(session.map());
        UpdateRegistry registry = canvas.registry();
        painter = renderer.open(
                picture(),
                registry::requestFrame,
                session.accelerator().settings().background());
        viewport = new Viewport(this::scene);
        pointer = new StagePointer(this, canvas.pointer());
        notices = new Notices(registry.clock());
        frames = new FrameLog(registry);
        overlays = new OverlayStack(this, canvas, installed);
        StageNotices ownNotices = new StageNotices(notices);
        registry.addObserver(ownNotices);
        subscriptions = List.of(
                onPicture(painter::show),
                session.accelerator().onChange(this::mapChanged),
                session.accelerator().addPreparer(painter::preload),
                session.proposals().onChange(proposals -> pictureListeners.fire(picture())),
                session.proposals().onChange(ownNotices::follow),
                session.onChoice(unused -> pointer.locate()),
                viewport.onChange(camera -> cameraMoved()));
    }

    public EditSession session() {
        return session;
    }

    public Viewport viewport() {
        return viewport;
    }

    public StagePointer pointer() {
        return pointer;
    }

    public UpdateRegistry registry() {
        return canvas.registry();
    }

    public Notices notices() {
        return notices;
    }

    public FrameLog frames() {
        return frames;
    }

    public MapRenderer renderer() {
        return renderer;
    }

    /** The map as it is committed. */
    public Scene scene() {
        return scene;
    }

    /** The map, under the tiles that a click would place. */
    public Scene picture() {
        return session.proposals()
                .placedTiles()
                .map(tiles -> scene.under(tiles, projection()))
                .orElse(scene);
    }

    /** The listener hears when {@link #picture} may have changed. */
    public Subscription onPicture(Consumer<Scene> listener) {
        return pictureListeners.add(listener);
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

    /** Rebuilds what is dirty and draws. Returns false if a better picture of the map is still on its way. */
    public boolean drawFrame(Surface surface) {
        FrameProbe probe = frames.begin(surface);
        canvas.registry().update();
        probe.updated();
        canvas.batch();
        probe.batched();
        Camera camera = viewport.camera();
        surface.begin(camera.width(), camera.height());
        boolean finished = painter.paint(camera, probe.mapTarget());
        canvas.draw(probe::drawOverlay);
        surface.end();
        probe.drawn();
        return finished;
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        overlays.close();
        painter.close();
    }

    private void mapChanged(Change change) {
        scene = scene.showing(session.map());
        frames.mapChanged(change);
        pictureListeners.fire(picture());
    }

    private void cameraMoved() {
        pointer.locate();
        canvas.registry().requestFrame();
    }
}
