package org.tilewright.editor.internal.canvas;

import java.util.concurrent.TimeUnit;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editor.internal.OverlayChoices;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.MapStages;
import org.tilewright.registry.Surface;
import org.tilewright.render.Scene;
import org.tilewright.render.gl.GlSurfaces;
import org.tilewright.tools.EditSession;

/** Shows a stage on an OpenGL canvas. It draws when the stage asks or the system exposes it, and never otherwise. */
public final class MapCanvas {
    /** Keeps a burst of finished pages from taking the workers' processor time for frames that nobody sees. */
    private static final long MIN_FRAME_GAP_MILLIS = 8;

    private final Display display;
    private final GLCanvas canvas;
    private final Surface surface;
    private final MapStage stage;
    private final Runnable drawFrame = this::drawFrame;
    private long lastFrameNanos;
    private boolean resized = true;

    /** Throws an {@link SWTException} or an {@link IllegalStateException} if there is no suitable OpenGL. */
    public MapCanvas(Composite parent, EditSession session, Scene scene) {
        display = parent.getDisplay();
        // No depth or stencil buffer: either would keep Mesa's software renderer off its fast path.
        GLData format = new GLData();
        format.doubleBuffer = true;
        canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
        canvas.setCurrent();
        surface = Services.get(GlSurfaces.class).create();
        OverlayChoices.restored();
        stage = Services.get(MapStages.class).create(session, scene, this::requestFrame, new SwtText(canvas));
        new CanvasInput(canvas, stage.pointer()).install();
        canvas.addListener(SWT.Paint, event -> drawFrame());
        canvas.addListener(SWT.Resize, event -> resize());
        canvas.addListener(SWT.ZoomChanged, event -> resize());
        // SWT destroys the context, and with it all that the surface holds, before any listener of ours can run.
    }

    public MapStage stage() {
        return stage;
    }

    private void resize() {
        Point size = canvas.getSize();
        double scale = DevicePixels.scaleOf(canvas);
        resized = true;
        stage.resize(Math.max(1, (int) (size.x * scale)), Math.max(1, (int) (size.y * scale)), scale);
    }

    private void requestFrame() {
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                long wait = MIN_FRAME_GAP_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastFrameNanos);
                if (wait > 0 && wait <= MIN_FRAME_GAP_MILLIS) {
                    display.timerExec((int) wait, drawFrame);
                } else {
                    drawFrame();
                }
            });
        }
    }

    private void drawFrame() {
        if (canvas.isDisposed() || !canvas.isVisible()) {
            return;
        }
        canvas.setCurrent();
        if (resized) {
            resized = false;
            // Mesa learns the new size only from a swap.
            canvas.swapBuffers();
        }
        stage.drawFrame(surface);
        canvas.swapBuffers();
        lastFrameNanos = System.nanoTime();
    }
}
