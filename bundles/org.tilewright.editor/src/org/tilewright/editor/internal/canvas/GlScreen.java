package org.tilewright.editor.internal.canvas;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.editor.internal.Services;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.gl.internal.GlSurfaces;

/** A canvas that OpenGL draws on. */
final class GlScreen implements Screen {
    private final GLCanvas canvas;
    private final Surface surface;
    private final Consumer<Surface> frame;
    private boolean resized;

    /** Where there is no suitable OpenGL it throws, and may leave a widget behind. */
    GlScreen(Composite parent, Consumer<Surface> frame, Runnable exposed) {
        this.frame = frame;
        // No depth or stencil buffer: either would keep Mesa's software renderer off its fast path.
        GLData format = new GLData();
        format.doubleBuffer = true;
        canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, format);
        // Before Mesa makes its buffer, or the first swap would show a small black one.
        parent.layout();
        canvas.setCurrent();
        surface = Services.get(GlSurfaces.class).create();
        canvas.addListener(SWT.Paint, event -> exposed.run());
        canvas.addListener(SWT.Resize, event -> resized = true);
        canvas.addListener(SWT.ZoomChanged, event -> resized = true);
    }

    @Override
    public Canvas widget() {
        return canvas;
    }

    @Override
    public void refresh() {
        canvas.setCurrent();
        if (resized) {
            resized = false;
            // Mesa learns the new size only from a swap.
            canvas.swapBuffers();
        }
        frame.accept(surface);
        canvas.swapBuffers();
    }

    @Override
    public void close(Runnable user) {
        try {
            canvas.setCurrent();
            surface.activate();
        } finally {
            user.run();
        }
        surface.close();
    }
}
