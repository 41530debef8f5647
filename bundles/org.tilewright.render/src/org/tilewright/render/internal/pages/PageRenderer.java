package org.tilewright.render.internal.pages;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.internal.Workers;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;

/** Draws maps as pages: squares of the finished picture, composed on workers at the scale of the screen. */
@Component(service = {MapRenderer.class, PageRenderer.class})
public final class PageRenderer implements MapRenderer {
    /** Its fitness for every device. */
    public static final int FITNESS = 50;

    /** The painters share 128 MiB of pages beyond those that their views need, and none gets over half. */
    private static final int SPARE_PAGES = 512;

    private final List<PagePainter> painters = new CopyOnWriteArrayList<>();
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
        PagePainter painter = new PagePainter(scene, host, workers, workerCount, this::closed);
        painters.add(painter);
        shareSparePages();
        return painter;
    }

    private void closed(PagePainter painter) {
        painters.remove(painter);
        shareSparePages();
    }

    private void shareSparePages() {
        painters.forEach(painter -> painter.keepSpare(SPARE_PAGES / Math.max(2, painters.size())));
    }
}
