package org.tilewright.render.pages;

import java.util.concurrent.Executor;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Workers;
import org.tilewright.registry.Device;
import org.tilewright.render.Camera;
import org.tilewright.render.MapPainter;
import org.tilewright.render.MapRenderer;
import org.tilewright.render.Scene;

/** Draws maps as pages: squares of the finished picture, composed on workers at the scale of the screen. */
@Component(service = {MapRenderer.class, PageRenderer.class})
public final class PageRenderer implements MapRenderer {
    /** A camera for a painter that is not shown for now: it draws nothing, and keeps only its overview up to date. */
    public static final Camera RESTING = new Camera(1, 0, 0, 0, 0);
    /** Its fitness for every device. */
    public static final int FITNESS = 50;

    private final Executor workers;
    private final int workerCount;

    public PageRenderer() {
        workerCount = Runtime.getRuntime().availableProcessors();
        workers = Workers.pool("Tilewright pages", workerCount);
    }

    /** Builds pages in at most {@code workerCount} tasks at a time for each scene. */
    public PageRenderer(Executor workers, int workerCount) {
        this.workers = workers;
        this.workerCount = workerCount;
    }

    @Override
    public String id() {
        return "org.tilewright.pages";
    }

    @Override
    public String name() {
        return "Pages";
    }

    @Override
    public int fitnessFor(Device device) {
        return FITNESS;
    }

    @Override
    public MapPainter open(Scene scene, Host host) {
        return new PagePainter(scene, host, workers, workerCount);
    }
}
