package org.tilewright.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;

/** Draws the pages in view, and has workers build those that are missing or out of date, the most urgent first. */
final class PagePainter implements MapPainter {
    private static final System.Logger LOG = System.getLogger(PagePainter.class.getName());

    private final FrameScheduler frames;
    private final Executor workers;
    private final int maxWorkers;
    private final PagePyramid pyramid = new PagePyramid();
    /** By urgency: those in view come first. */
    private final List<Page> wanted = new ArrayList<>();

    private int inView;
    private @Nullable PageWindow window;
    private Scene scene;
    private int busyWorkers;

    PagePainter(Scene scene, FrameScheduler frames, Executor workers, int maxWorkers) {
        this.scene = scene;
        this.frames = frames;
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
            moveTo(seen);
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
    public synchronized void close() {
        wanted.clear();
        inView = 0;
        pyramid.clear();
    }

    private void moveTo(PageWindow seen) {
        window = seen;
        wanted.clear();
        inView = 0;
        for (PageKey key : seen.keysByUrgency()) {
            wanted.add(pyramid.page(key));
            inView += seen.contains(key) ? 1 : 0;
        }
        pyramid.trim(wanted.size());
        startWorkers();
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
