package org.tilewright.overlays;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Settings;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.internal.frames.FrameLog;
import org.tilewright.overlays.internal.frames.FrameProbe;
import org.tilewright.overlays.internal.stage.Animator;
import org.tilewright.overlays.internal.stage.OverlayStack;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.overlays.internal.stage.StageNotices;
import org.tilewright.overlays.internal.stage.StagePicture;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.overlays.internal.worlds.WorldView;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.UpdateRegistry;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.Camera;
import org.tilewright.render.Projection;
import org.tilewright.render.Viewport;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.MapView;
import org.tilewright.render.internal.view.Parallax;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.Seen;
import org.tilewright.tools.internal.objects.Sight;

/**
 * All that one canvas shows of a map, without the widget: it takes sizes and pointer places in device pixels, and
 * draws frames. Use it on the thread that owns the map's accelerator.
 */
public final class MapStage implements AutoCloseable {
    private final EditSession session;
    private final Renderers renderers;
    private final UiCanvas canvas;
    private final StagePicture pictures;
    private final MapView view;
    private final Animator animator;
    private final Viewport viewport;
    private final StagePointer pointer;
    private final Notices notices;
    private final FrameLog frames;
    private final WorldView world;
    private final OverlayStack overlays;
    private final Listeners<Scene> pictureListeners = new Listeners<>();
    private final List<Subscription> subscriptions;
    private Scene scene;
    private Device device = Device.NO_OPENGL;
    private boolean closed;

    /** Not API. */
    public MapStage(
            EditSession session,
            Scene first,
            Renderers renderers,
            UiCanvas canvas,
            Overlays installed,
            Overlays.Choice choice) {
        this.session = session;
        this.renderers = renderers;
        this.canvas = canvas;
        scene = first.showing(session.map());
        pictures = new StagePicture(session);
        UpdateRegistry registry = canvas.registry();
        notices = new Notices(registry.clock());
        Settings settings = session.accelerator().settings();
        view = new MapView(
                renderers,
                picture(),
                new MapRenderer.Host(
                        registry::requestFrame,
                        settings.background(),
                        settings.chunksPerDrain(),
                        message -> notices.post(Notice.message(message))));
        animator = new Animator(registry);
        viewport = new Viewport(this::scene);
        session.easel()
                .lookThrough(() -> sightOf(scene.map().equals(session.map()) ? scene : scene.showing(session.map())));
        world = new WorldView(this);
        pointer = new StagePointer(this, canvas.pointer());
        frames = new FrameLog(registry);
        overlays = new OverlayStack(this, canvas, installed, choice);
        StageNotices ownNotices = new StageNotices(notices);
        registry.addObserver(ownNotices);
        subscriptions = List.of(
                onPicture(view::show),
                session.accelerator().onChange(this::mapChanged),
                session.accelerator().addPreparer(view::preload),
                session.proposals().onChange(proposals -> pictureListeners.fire(picture())),
                session.proposals().onChange(ownNotices::follow),
                session.proposals().onFailure(message -> notices.post(Notice.message(message))),
                session.onChoice(unused -> choiceChanged()),
                viewport.onChange(camera -> cameraMoved()),
                renderers.onChange(unused -> session.accelerator().owner().execute(this::tellIfPreferenceIsUnfit)),
                scene.images()
                        .follow(
                                images -> session.accelerator().owner().execute(() -> imagesChanged(images)),
                                problem -> notices.post(
                                        Notice.message(problem.file().getFileName() + ": " + problem.cause()))));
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

    public Renderers renderers() {
        return renderers;
    }

    /** Which renderer drew the last frame, and on what. Not API. */
    public String rendererInUse() {
        return view.renderer().map(MapRenderer::name).orElse("No renderer") + " " + device.phrase()
                + (frames.isDetailed() ? ", for the inspector" : "");
    }

    /** The map as it is committed. */
    public Scene scene() {
        return scene;
    }

    /** The map with what a click or a release would do, and with other layers dimmed if the user wants that. */
    public Scene picture() {
        return pictures.of(scene, currentLayer());
    }

    /** The objects of a scene, as this canvas shows them now. */
    public Sight sightOf(Scene shown) {
        return new Sight(shown, viewport.camera(), viewport.camera().zoom() / viewport.magnification());
    }

    /** The listener hears when {@link #picture} may have changed. */
    public Subscription onPicture(Consumer<Scene> listener) {
        return pictureListeners.add(listener);
    }

    /** As {@link Scene#coloured}. Not API. */
    public void setClassColours(Map<String, Integer> colours) {
        scene = scene.coloured(colours);
        pictures.forget();
        pictureListeners.fire(picture());
    }

    /** Brings an object to the middle of the canvas, if it is out of view or {@code always}. Not API. */
    public void reveal(int objectId, boolean always) {
        sightOf(scene).find(List.of(objectId)).stream()
                .map(Seen::bounds)
                .filter(box -> always || !viewport.camera().visibleArea().intersects(box))
                .forEach(box -> viewport.centreOn(box.centre().x(), box.centre().y()));
    }

    /** The maps around this one. Not API. */
    public WorldView world() {
        return world;
    }

    /** With no current layer, one that has no offset and no parallax. Not API. */
    public LayerInfo currentLayer() {
        return session.layer().map(Layer::info).orElseGet(() -> LayerInfo.named(0, ""));
    }

    /** Places the cells of the current layer, where its parallax has them now. */
    public Projection projection() {
        return Projection.of(scene.map().grid(), Parallax.fixed(scene.map(), currentLayer(), viewport.camera()));
    }

    /** {@code scale} is the device pixels in a point. Not API. */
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
        device = surface.device();
        long millis = animator.millis();
        // The inspector can only replay quads, so while it is open the map is drawn as it is without OpenGL.
        boolean finished =
                view.paint(camera, millis, frames.isDetailed() ? Device.NO_OPENGL : device, probe.mapTarget());
        animator.wakeAt(view.nextChange(), millis);
        canvas.draw(probe::drawOverlay);
        surface.end();
        probe.drawn();
        return finished;
    }

    /** Lets go of all that the map holds on the present surface, so that the next frame may use another. Not API. */
    public void releaseDevice() {
        view.release();
    }

    /** The surface's OpenGL context must be current, if it has one. Not API. */
    @Override
    public void close() {
        closed = true;
        subscriptions.forEach(Subscription::close);
        overlays.close();
        world.close();
        view.close();
    }

    private void tellIfPreferenceIsUnfit() {
        renderers.all().stream()
                .filter(each -> each.id().equals(renderers.preferred()) && each.fitnessFor(device) == 0)
                .forEach(unfit -> notices.post(Notice.message(
                        unfit.name() + " cannot draw " + device.phrase() + ", so another renderer is used.")));
    }

    private void imagesChanged(TileImages images) {
        if (!closed) {
            scene = scene.showing(scene.map(), images);
            pictureListeners.fire(picture());
        }
    }

    private void mapChanged(Change change) {
        scene = scene.showing(session.map());
        frames.mapChanged(change);
        if (!change.before().grid().equals(change.after().grid())) {
            viewport.gridChanged();
        }
        pictureListeners.fire(picture());
    }

    private void choiceChanged() {
        pointer.locate();
        pictureListeners.fire(picture());
    }

    private void cameraMoved() {
        pointer.locate();
        canvas.registry().requestFrame();
    }
}
