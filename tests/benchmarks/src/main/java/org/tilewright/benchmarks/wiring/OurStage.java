package org.tilewright.benchmarks.wiring;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.lwjgl.opengl.GL11;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.MapStages;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.Viewport;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.EditSession;

/** A stage whose frames the benchmark draws in place of the event loop. */
public final class OurStage implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private final Semaphore frameRequests = new Semaphore(0);
    private final MapStage stage;
    private final Surface surface;

    OurStage(MapStages stages, EditSession session, Scene scene, OurWindow window) {
        surface = window.surface();
        stage = stages.create(session, scene, frameRequests::release, window.text());
        stage.resize(Screen.WIDTH, Screen.HEIGHT, 1);
    }

    public MapStage stage() {
        return stage;
    }

    public Viewport viewport() {
        return stage.viewport();
    }

    /** Draws, and draws again each time the stage asks, until OpenGL has finished a frame with no stand-in pages. */
    public void drawUntilSharp() throws InterruptedException {
        frameRequests.drainPermits();
        while (!draw()) {
            if (!frameRequests.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new BenchmarkException("The stage left a frame unfinished and did not ask for another.");
            }
        }
    }

    /** Draws each frame that the stage asks for in this time, and returns how many those were. */
    public int drawWhenAskedFor(int seconds) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        int frames = 0;
        for (;
                end - System.nanoTime() > 0 && frameRequests.tryAcquire(end - System.nanoTime(), TimeUnit.NANOSECONDS);
                frames++) {
            draw();
        }
        return frames;
    }

    @Override
    public void close() {
        stage.close();
        stage.session().close();
    }

    private boolean draw() {
        boolean sharp = stage.drawFrame(surface);
        GL11.glFinish();
        return sharp;
    }
}
