package org.tilewright.benchmarks.crowds;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.benchmarks.wiring.OurStage;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.internal.Workers;
import org.tilewright.overlays.internal.worlds.MapLoader;
import org.tilewright.overlays.internal.worlds.WorldFollower;
import org.tilewright.overlays.internal.worlds.WorldView;
import org.tilewright.render.internal.Ground;

/** One pan along a world's first rows, which starts with no other map in memory. It stands in for the event loop. */
final class Tour implements Owner {
    private static final int FRAMES = 150;
    private static final int PAN_PIXELS = 8;
    private static final long BUDGET_BYTES = 128L << 20;
    private static final int PATIENCE_SECONDS = 60;

    private final OurServices services;
    private final OurWindow window;
    private final Thread thread = Thread.currentThread();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Semaphore news = new Semaphore(0);

    Tour(OurServices services, OurWindow window) {
        this.services = services;
        this.window = window;
    }

    @Override
    public boolean isCurrentThread() {
        return thread.equals(Thread.currentThread());
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        news.release();
    }

    /** The mean counts the frames that wait for a map to be read, which a median would leave out. */
    long meanFrame(Path home, int neighbours) throws Exception {
        MapLoader loader = new MapLoader(
                services.documents(),
                this,
                Settings.DEFAULT,
                services::sceneOf,
                Workers.pool("Loader", 1),
                BUDGET_BYTES);
        try (MapDocument document = services.open(home, this);
                OurStage stage = services.show(document, window);
                WorldFollower following =
                        WorldFollower.around(stage.stage(), loader, document::file, MapDocument::close)) {
            WorldView world = stage.stage().world();
            world.onChange(news::release);
            // Overlays, the world's among them, come with the first frame.
            stage.drawUntilSharp();
            while (world.maps().size() != neighbours) {
                awaitNews();
            }
            stage.viewport().zoomTo(1, 0, 0);
            stage.viewport().centreOn(Screen.WIDTH / 2.0, Screen.HEIGHT / 2.0);
            drawUntilSharp(stage);
            long start = System.nanoTime();
            for (int frame = 0; frame < FRAMES; frame++) {
                stage.viewport().panBy(PAN_PIXELS, 0);
                drawUntilSharp(stage);
            }
            long nanos = System.nanoTime() - start;
            if (stage.viewport().camera().left() != FRAMES * PAN_PIXELS
                    || Arrays.stream(Screen.readPixels())
                                    .filter(pixel -> pixel == Ground.BACKDROP)
                                    .count()
                            > Screen.WIDTH) {
                throw new BenchmarkException("The last frame does not show the world's maps.");
            }
            return nanos / FRAMES;
        }
    }

    private void drawUntilSharp(OurStage stage) throws InterruptedException {
        news.drainPermits();
        runTasks();
        for (stage.drawUntilSharp(); !stage.stage().world().isSharp(); stage.drawUntilSharp()) {
            awaitNews();
        }
    }

    private void awaitNews() throws InterruptedException {
        if (!news.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new BenchmarkException("The world left a frame unfinished and did not ask for another.");
        }
        news.drainPermits();
        runTasks();
    }

    private void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }
}
