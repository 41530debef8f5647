package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;

/** Draws the pages in view, and has workers build those that are missing or out of date, the most urgent first. */
final class PagePainter implements MapPainter {
    private static final System.Logger LOG = System.getLogger(PagePainter.class.getName());

    private final FrameScheduler frames;
    private final boolean workAhead;
    private final Executor workers;
    private final List<Preload> preloads = new ArrayList<>();
    private final int maxWorkers;
    private final PagePyramid pyramid = new PagePyramid();
    /** By urgency: those in view come first. */
    private final List<Page> wanted = new ArrayList<>();

    private int inView;
    private @Nullable PageWindow window;
    private Scene scene;
    private int busyWorkers;

    PagePainter(Scene scene, FrameScheduler frames, boolean workAhead, Executor workers, int maxWorkers) {
        this.scene = scene;
        this.frames = frames;
        this.workAhead = workAhead;
        this.workers = workers;
        this.maxWorkers = maxWorkers;
    }

    @Override
    public synchronized void show(Scene next) {
        pyramid.damage(scene, next);
        scene = next;
        startWorkers();
    }

    @Override
    public synchronized boolean paint(Camera camera, Quads target) {
        PageWindow seen = PageWindow.of(camera);
        if (!seen.equals(window)) {
            window = seen;
            chooseWork();
        }
        boolean complete = true;
        boolean current = true;
        for (int i = 0; i < inView; i++) {
            complete &= wanted.get(i).bitmap != null;
            current &= wanted.get(i).isCurrent();
        }
        if (!complete) {
            paintStandIns(camera, target);
        }
        for (int i = 0; i < inView; i++) {
            wanted.get(i).drawTo(camera, target);
        }
        return complete && current;
    }

    @Override
    public CompletableFuture<Void> preload(TileRect region) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        synchronized (this) {
            preloads.add(Preload.of(scene, region, window == null ? 0 : window.level(), done));
            chooseWork();
        }
        completePreloads();
        return done;
    }

    @Override
    public synchronized void close() {
        preloads.forEach(preload -> preload.done().cancel(false));
        preloads.clear();
        window = null;
        wanted.clear();
        inView = 0;
        pyramid.clear();
    }

    private void chooseWork() {
        Set<PageKey> keys = new LinkedHashSet<>(window == null ? List.of() : window.keys());
        inView = keys.size();
        preloads.forEach(preload -> keys.addAll(preload.pages()));
        if (workAhead && window != null) {
            keys.addAll(window.ring());
        }
        wanted.clear();
        keys.forEach(key -> wanted.add(pyramid.page(key)));
        pyramid.trim(wanted.size());
        startWorkers();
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
        Set<Page> standIns = new LinkedHashSet<>();
        for (Page page : wanted.subList(0, inView)) {
            if (page.bitmap == null) {
                pyramid.collectStandIns(page.key, standIns);
            }
        }
        target.fill(0, 0, camera.width(), camera.height(), PageJob.BACKDROP);
        standIns.stream()
                .sorted(Comparator.comparingInt(page -> -page.key.level()))
                .forEach(page -> page.drawTo(camera, target));
    }

    private void startWorkers() {
        long waiting = wanted.stream().filter(PagePainter::awaitsWorker).count();
        for (; waiting > 0 && busyWorkers < maxWorkers; waiting--) {
            busyWorkers++;
            workers.execute(this::buildNext);
        }
    }

    private static boolean awaitsWorker(Page page) {
        return page.damage != null && !page.building;
    }

    /** One page to a task, so that the maps which share the workers take turns. */
    private void buildNext() {
        Page page;
        PageJob job;
        synchronized (this) {
            page = wanted.stream().filter(PagePainter::awaitsWorker).findFirst().orElse(null);
            if (page == null) {
                busyWorkers--;
                return;
            }
            job = new PageJob(
                    page.key,
                    scene,
                    page.bitmap,
                    page.bitmap == null ? page.area : Objects.requireNonNull(page.damage));
            page.damage = null;
            page.building = true;
        }
        Bitmap built = job.old();
        try {
            built = job.run();
        } catch (RuntimeException failure) {
            LOG.log(System.Logger.Level.ERROR, "Cannot draw " + page.key, failure);
        } finally {
            if (finish(page, built)) {
                frames.requestFrame();
            }
            completePreloads();
        }
    }

    /** Returns whether the page is in view. */
    private synchronized boolean finish(Page page, @Nullable Bitmap built) {
        page.bitmap = built;
        page.building = false;
        busyWorkers--;
        startWorkers();
        return wanted.subList(0, inView).contains(page);
    }
}
