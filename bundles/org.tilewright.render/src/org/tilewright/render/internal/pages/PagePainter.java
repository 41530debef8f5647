package org.tilewright.render.internal.pages;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.registry.internal.PageGrid;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.SceneChange;
import org.tilewright.render.internal.Timing;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.RenderEvents;

/** Draws the pages in view, and has workers build those that are missing or out of date, the most urgent first. */
final class PagePainter implements MapPainter {
    private static final System.Logger LOG = System.getLogger(PagePainter.class.getName());
    private static final int OVERVIEW_PAGES = 4;
    /** The level that is kept ready above the view has about a quarter of its scale. */
    private static final int HALVINGS_ABOVE = 2;

    private static final int MOST_TRIES = 3;
    private static final long EDIT_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(3);
    /** Pages that arrive sooner after a frame wait for the rest, since each frame takes the workers' processor time. */
    private static final long PARTIAL_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final MapRenderer.Host host;
    private final Executor workers;
    private final int maxWorkers;
    private final Consumer<PagePainter> onClose;
    private final List<Preload> preloads = new ArrayList<>();
    private final PagePyramid pyramid = new PagePyramid();
    /** The whole map, to stand in after a jump. */
    private final PageWindow overview;
    /** By urgency: those in view come first. */
    private final List<Page> wanted = new ArrayList<>();

    private int inView;
    /** Those in view and those that were asked for. The others are only work ahead. */
    private int urgent;

    private PageWindow window = PageWindow.NONE;
    private PageGrid grid = window.emptyGrid();
    private Scene scene;
    private boolean edited;
    /** A frame is waiting for pages, and will show those that arrive. */
    private boolean awaited;

    private int sparePages;
    private int busyWorkers;
    private long lastPaintNanos;
    private long nextChange = Timing.NEVER;

    PagePainter(Scene scene, MapRenderer.Host host, Executor workers, int maxWorkers, Consumer<PagePainter> onClose) {
        this.onClose = onClose;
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
        edited |= event.pages > 0;
        scene = next;
        startWorkers();
    }

    @Override
    public synchronized boolean paint(Camera camera, long millis, Quads target) {
        look(PageWindow.of(camera));
        awaitEdits();
        boolean complete = true;
        boolean current = true;
        nextChange = Timing.NEVER;
        for (int i = 0; i < inView; i++) {
            Page page = wanted.get(i);
            nextChange = Math.min(nextChange, page.advanceTo(millis));
            complete &= page.picture != null;
            current &= page.isCurrent();
            grid.set(page.key.column(), page.key.row(), page.bitmap());
        }
        startWorkers();
        if (!complete) {
            paintStandIns(camera, target);
        }
        target.draw(grid, (int) (grid.firstColumn() * PageKey.SIZE - camera.left()), (int)
                (grid.firstRow() * PageKey.SIZE - camera.top()));
        lastPaintNanos = System.nanoTime();
        return complete && current;
    }

    @Override
    public synchronized void rest() {
        look(PageWindow.NONE);
        nextChange = Timing.NEVER;
        startWorkers();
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
    public void close() {
        clear().forEach(preload -> preload.done().cancel(false));
        onClose.accept(this);
    }

    /** How many pages it may keep beyond those that it wants. */
    synchronized void keepSpare(int pages) {
        sparePages = pages;
        wanted.forEach(page -> pyramid.page(page.key));
        pyramid.trim(wanted.size(), sparePages);
    }

    /** A dab takes a worker less time than a second frame would take, so the frame waits a moment for it. */
    private void awaitEdits() {
        long end = System.nanoTime() + EDIT_WAIT_NANOS;
        awaited = true;
        try {
            while (edited
                    && busyWorkers > 0
                    && end - System.nanoTime() > 0
                    && !wanted.subList(0, inView).stream().allMatch(Page::isCurrent)) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        awaited = false;
        edited = false;
    }

    private void look(PageWindow seen) {
        if (!seen.equals(window)) {
            window = seen;
            grid = seen.emptyGrid();
            chooseWork();
        }
    }

    /** Returns the preloads that it drops. */
    private synchronized List<Preload> clear() {
        List<Preload> dropped = List.copyOf(preloads);
        preloads.clear();
        window = PageWindow.NONE;
        grid = window.emptyGrid();
        wanted.clear();
        inView = 0;
        urgent = 0;
        pyramid.clear();
        return dropped;
    }

    private void chooseWork() {
        Set<PageKey> keys = new LinkedHashSet<>(window.keys());
        inView = keys.size();
        preloads.forEach(preload -> keys.addAll(preload.pages()));
        urgent = keys.size();
        if (host.workAhead() && inView > 0) {
            keys.addAll(window.widened().keys());
            double above = Math.scalb(1.0, Math.getExponent(window.scale()) - HALVINGS_ABOVE);
            if (above > overview.scale()) {
                keys.addAll(PageWindow.over(window.widened().area(), above).keys());
            }
        }
        // A view of the whole map is a better overview itself.
        if (inView == 0 || !window.covers(scene.bounds())) {
            keys.addAll(overview.keys());
        }
        wanted.clear();
        keys.forEach(key -> wanted.add(pyramid.page(key)));
        pyramid.trim(wanted.size(), sparePages);
    }

    /** Outside the lock, because a future runs other people's code. */
    private void completePreloads() {
        List<Preload> ready;
        synchronized (this) {
            ready = preloads.stream()
                    .filter(preload -> preload.pages().stream()
                            .allMatch(key -> pyramid.page(key).isCurrent()))
                    .toList();
            preloads.removeAll(ready);
        }
        ready.forEach(preload -> preload.done().complete(null));
    }

    private void paintStandIns(Camera camera, Quads target) {
        for (Page missing : wanted.subList(0, inView)) {
            if (missing.picture == null) {
                List<Page> standIns = pyramid.standInsFor(missing);
                if (scene.ground().isPresent()
                        && PagePyramid.shareOf(missing, standIns)
                                < 1) { // Software OpenGL copies a page three times as fast as it fills one.
                    target.draw(Quad.of(
                            Objects.requireNonNull(PagePicture.BACKDROP.bitmap()),
                            camera.boxOf(missing.area),
                            Argb.WHITE));
                }
                standIns.forEach(standIn -> standIn.standInFor(missing, camera, target));
            }
        }
    }

    private void startWorkers() {
        for (int i = 0; i < wanted.size() && busyWorkers < (i < urgent ? maxWorkers : aheadWorkers()); i++) {
            if (wanted.get(i).awaitsWorker()) {
                busyWorkers++;
                workers.execute(this::buildNext);
            }
        }
    }

    /** Work ahead leaves a worker free for the view. */
    private int aheadWorkers() {
        return Math.max(1, maxWorkers - 1);
    }

    /** One page to a task, so that the maps which share the workers take turns. */
    private void buildNext() {
        Page page;
        PageJob job;
        synchronized (this) {
            page = wanted.subList(0, busyWorkers > aheadWorkers() ? urgent : wanted.size()).stream()
                    .filter(Page::awaitsWorker)
                    .findFirst()
                    .orElse(null);
            if (page == null) {
                busyWorkers--;
                return;
            }

            job = new PageJob(
                    page.key,
                    scene.at(page.millis),
                    page.failures > 0 ? null : page.bitmap(),
                    Objects.requireNonNull(page.damage));
            page.damage = null;
            page.building = true;
        }
        PagePicture built = null;
        try {
            built = job.run();
        } catch (RuntimeException | OutOfMemoryError failure) {
            LOG.log(System.Logger.Level.ERROR, "Cannot draw " + page.key, failure);
            host.messages().accept("Part of the map could not be drawn: " + failure);
        } finally {
            if (finish(page, built)) {
                host.frames().requestFrame();
            }
            completePreloads();
        }
    }

    /** Returns whether it is time for a frame. */
    private synchronized boolean finish(Page page, @Nullable PagePicture built) {
        page.failures = built == null ? page.failures + 1 : 0;
        if (built != null) {
            page.picture = built;
        } else if (page.failures < MOST_TRIES) {
            page.addDamage(page.area);
        } else {
            page.picture = scene.ground().isPresent() ? PagePicture.BACKDROP : PagePicture.BLANK;
        }
        page.building = false;
        notifyAll();
        busyWorkers--;
        startWorkers();
        List<Page> seen = wanted.subList(0, inView);
        return !awaited
                && seen.contains(page)
                && (seen.stream().allMatch(Page::isCurrent)
                        || System.nanoTime() - lastPaintNanos > PARTIAL_FRAME_NANOS);
    }
}
