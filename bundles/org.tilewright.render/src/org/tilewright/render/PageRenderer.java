package org.tilewright.render;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Component;
import org.tilewright.registry.FrameScheduler;

/** Draws maps as pages: squares of the finished picture, composed on workers at every power-of-two reduction. */
@Component(service = MapRenderer.class)
public final class PageRenderer implements MapRenderer {
    private static final int IDLE_SECONDS = 5;

    private final Executor workers;
    private final int workerCount;

    public PageRenderer() {
        workerCount = Runtime.getRuntime().availableProcessors();
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                workerCount, workerCount, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                    Thread thread = new Thread(task, "Tilewright pages");
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        workers = pool;
    }

    /** Builds pages in at most {@code workerCount} tasks at a time for each map. */
    public PageRenderer(Executor workers, int workerCount) {
        this.workers = workers;
        this.workerCount = workerCount;
    }

    @Override
    public MapPainter open(Scene scene, FrameScheduler frames) {
        return new PagePainter(scene, frames, workers, workerCount);
    }
}
