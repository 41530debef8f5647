package org.tilewright.render.pages;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.Ground;
import org.tilewright.render.MapPainter;
import org.tilewright.render.MapRenderer;
import org.tilewright.render.RenderEvents;
import org.tilewright.render.Scene;
import org.tilewright.render.SceneChange;
import org.tilewright.render.Timing;

/** Draws the pages in view, and has workers build those that are missing or out of date, the most urgent first. */
final class PagePainter implements MapPainter {
    private static final System.Logger LOG = System.getLogger(PagePainter.class.getName());
    private static final int OVERVIEW_PAGES = 4;
    /** The level that is kept ready above the view has about a quarter of its scale. */
    private static final int HALVINGS_ABOVE = 2;

    private final MapRenderer.Host host;
    private final Executor workers;
    private final int maxWorkers;
    private final List<Preload> preloads = new ArrayList<>();
    private final PagePyramid pyramid = new PagePyramid();
    /** The whole map, to stand in after a jump. */
    private final PageWindow overview;
    /** By urgency: those in view come first. */
    private final List<Page> wanted = new ArrayList<>();
    private int inView;
    private PageWindow window = PageWindow.NONE;
    private Scene scene;
    private int busyWorkers;
    private long nextChange = Timing.NEVER;

    PagePainter(Scene scene, MapRenderer.Host host, Executor workers, int maxWorkers) {
        this.scene = scene;
        this.host = host;
        this.workers = workers;
        this.maxWorkers = maxWorkers;
        overview = host.workAhead() ? PageWindow.within(scene.bounds(), 1, OVERVIEW_PAGES) : PageWindow.NONE;
    }

    @Override
    public synchronized void show(Scene next) {
        RenderEvents.Delta event = new RenderEvents.Delta();
        event.begin();
        event.pages = pyramid.damage(new SceneChange(scene, next));
        event.commit();
        scene = next;
        startWorkers();
    }

    @Override
    public synchronized boolean paint(Camera camera, long millis, Quads target) {
        PageWindow seen = camera.width() == 0 ? PageWindow.NONE : PageWindow.of(camera);
        if (!seen.equals(window) || wanted.isEmpty()) {
            window = seen;
            chooseWork();
        }
        boolean complete = true;
        boolean current = true;
        nextChange = Timing.NEVER;
        for (int i = 0; i < inView; i++) {
            Page page = wanted.get(i);
            nextChange = Math.min(nextChange, page.advanceTo(millis));
            complete &= page.picture != null;
            current &= page.isCurrent();
        }
        startWorkers();
        if (!complete) {
            paintStandIns(camera, target);
        }
        for (int i = 0; i < inView; i++) {
            wanted.get(i).drawTo(camera, target);
        }
        return complete && current;
    }

    @Override
    public synchronized long nextChange() {
        return nextChange;
    }

    @Override
    public CompletableFuture<Void> preload(TileRect region) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        synchronized (this) {
            preloads.add(Preload.of(scene, region, window.scale(), done));
            chooseWork();
            startWorkers();
        }
        completePreloads();
        return done;
    }

    @Override
    public synchronized void close() {
        preloads.forEach(preload -> preload.done().cancel(false));
        preloads.clear();
        window = PageWindow.NONE;
        wanted.clear();
        inView = 0;
        pyramid.clear();
    }

    private void chooseWork() {
        Set<PageKey> keys = new LinkedHashSet<>(window.keys());
        inView = keys.size();
        preloads.forEach(preload -> keys.addAll(preload.pages()));
        if (host.workAhead() && inView > 0) {
            keys.addAll(window.widened().keys());
            double above = Math.scalb(1.0, Math.getExponent(window.scale()) - HALVINGS_ABOVE);
            if (above > overview.scale()) {
                keys.addAll(PageWindow.over(window.widened().area(), above).keys());
            }
        }
        keys.addAll(overview.keys());
        wanted.clear();
        keys.forEach(key -> wanted.add(pyramid.page(key)));
        pyramid.trim(wanted.size());
    }

    /** Outside the lock, because a future runs other people's code. */
    private void completePreloads() {
        List<Preload> ready;
        synchronized (this) {
            ready = preloads.stream()
                    .filter(preload -> preload.pages().stream().allMatch(key -> pyramid.page(key).isCurrent()))
                    .toList();
            preloads.removeAll(ready);
        }
        ready.forEach(preload -> preload.done().complete(null));
    }

    private void paintStandIns(Camera camera, Quads target) {
        List<Page> missing = wanted.subList(0, inView).stream().filter(page -> page.picture == null).toList();
        if (scene.ground().isPresent()) {
            missing.forEach(page -> target.fill(camera.boxOf(page.area), Ground.BACKDROP));
        }
        missing.forEach(page -> pyramid.standInsFor(page).forEach(standIn -> standIn.standInFor(page, camera, target)));
    }

    private void startWorkers() {
        int waiting = 0;
        for (int i = 0; i < wanted.size(); i++) {
            waiting += wanted.get(i).awaitsWorker() ? 1 : 0;
        }
        for (; waiting > 0 && busyWorkers < maxWorkers; waiting--) {
            busyWorkers++;
            workers.execute(this::buildNext);
        }
    }

    /** One page to a task, so that the maps which share the workers take turns. */
    private void buildNext() {
        Page page;
        PageJob job;
        PagePicture built;
        synchronized (this) {
            page = wanted.stream().filter(Page::awaitsWorker).findFirst().orElse(null);
            if (page == null) {
                busyWorkers--;
                return;
            }
            built = Objects.requireNonNullElse(page.picture, PagePicture.BLANK);
            job = new PageJob(page.key, scene.at(page.millis), built.bitmap(), Objects.requireNonNull(page.damage));
            page.damage = null;
            page.building = true;
        }
        try {
            built = job.run();
        } catch (RuntimeException failure) {
            LOG.log(System.Logger.Level.ERROR, "Cannot draw " + page.key, failure);
        } finally {
            if (finish(page, built)) {
                host.frames().requestFrame();
            }
            completePreloads();
        }
    }

    /** Returns whether the page is in view. */
    private synchronized boolean finish(Page page, PagePicture built) {
        page.picture = built;
        page.building = false;
        busyWorkers--;
        startWorkers();
        return wanted.subList(0, inView).contains(page);
    }
}
