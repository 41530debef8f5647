package org.tilewright.editor.internal.canvas;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.registry.internal.Surface;

/** A canvas that SWT's own graphics draw on. */
final class PlainScreen implements Screen {
    private final Canvas canvas;
    private final GcSurface surface;

    PlainScreen(Composite parent, Consumer<Surface> frame) {
        canvas = new Canvas(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
        surface = new GcSurface(parent.getDisplay());
        canvas.addListener(SWT.Paint, event -> surface.drawWith(event.gc, DevicePixels.scaleOf(canvas), frame));
    }

    @Override
    public Canvas widget() {
        return canvas;
    }

    @Override
    public void refresh() {
        canvas.redraw();
    }

    @Override
    public void close(Runnable user) {
        user.run();
        surface.close();
    }
}
