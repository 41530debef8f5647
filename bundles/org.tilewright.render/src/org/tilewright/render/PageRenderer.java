package org.tilewright.render;

import java.util.concurrent.Executor;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Workers;
import org.tilewright.registry.FrameScheduler;

/** Draws maps as pages: squares of the finished picture, composed on workers at every power-of-two reduction. */
@Component(service = MapRenderer.class)
public final class PageRenderer implements MapRenderer {
    private final Executor workers;
    private final int workerCount;

    public PageRenderer() {
        workerCount = Runtime.getRuntime().availableProcessors();
        workers = Workers.pool("Tilewright pages", workerCount);
    }

    /** Builds pages in at most {@code workerCount} tasks at a time for each map. */
    public PageRenderer(Executor workers, int workerCount) {
        this.workers = workers;
        this.workerCount = workerCount;
    }

    @Override
    public MapPainter open(Scene scene, FrameScheduler frames, boolean workAhead) {
        return new PagePainter(scene, frames, workAhead, workers, workerCount);
    }
}
