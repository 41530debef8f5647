package org.tilewright.benchmarks.wiring;

import org.eclipse.swt.SWT;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.canvas.SwtText;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.gl.internal.GlSurfaces;

/** A canvas like the editor's that fills the {@link Screen}. Its context is current until it is closed. */
public final class OurWindow implements AutoCloseable {
    private final Display display = openDisplay();
    private final Surface surface;
    private final TextRasterizer text;

    public OurWindow() {
        Shell shell = new Shell(display, SWT.NO_TRIM);
        GLData format = new GLData();
        format.doubleBuffer = true;
        GLCanvas canvas = new GLCanvas(shell, SWT.NO_BACKGROUND, format);
        shell.setBounds(0, 0, Screen.WIDTH, Screen.HEIGHT);
        canvas.setBounds(0, 0, Screen.WIDTH, Screen.HEIGHT);
        shell.open();
        dispatchPendingEvents();
        canvas.setCurrent();
        // Mesa learns the size only from a swap.
        canvas.swapBuffers();
        surface = new GlSurfaces().create();
        text = new SwtText(canvas);
    }

    public Surface surface() {
        return surface;
    }

    public TextRasterizer text() {
        return text;
    }

    @Override
    public void close() {
        surface.close();
        dispatchPendingEvents();
        display.dispose();
    }

    private void dispatchPendingEvents() {
        while (display.readAndDispatch()) {
            // Each call handles one.
        }
    }

    private static Display openDisplay() {
        // Xvfb has no session manager, and SWT warns each time that it looks for one.
        System.setProperty("org.eclipse.swt.internal.SessionManagerDBus.disable", "true");
        return new Display();
    }
}
