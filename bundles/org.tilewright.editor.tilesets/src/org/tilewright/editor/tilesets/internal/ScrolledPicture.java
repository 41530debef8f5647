package org.tilewright.editor.tilesets.internal;

import java.util.function.BiFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.model.TileRect;
import org.tilewright.registry.Bitmap;
import org.tilewright.tools.internal.tilesets.Shades;

/** A canvas that scrolls over a picture, of which only the part in view is ever made. Lengths are device pixels. */
public final class ScrolledPicture {
    private final Canvas canvas;

    /** {@code painter} gives an opaque picture of a window. */
    public ScrolledPicture(Composite parent, int style, BiFunction<TileRect, Shades, Bitmap> painter) {
        canvas = new Canvas(parent, style | SWT.NO_BACKGROUND | SWT.V_SCROLL | SWT.H_SCROLL);
        canvas.addListener(
                SWT.Paint, event -> DevicePixels.draw(painter.apply(window(), shadesOf(canvas)), canvas, event.gc));
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
    }

    public static Shades shadesOf(Control control) {
        return new Shades(0xFF00_0000 | Colours.rgbOf(control.getBackground().getRGB()));
    }

    public Canvas control() {
        return canvas;
    }

    public double scale() {
        return DevicePixels.scaleOf(canvas);
    }

    /** The part of the picture that is in view. */
    public TileRect window() {
        Rectangle area = canvas.getClientArea();
        return new TileRect(
                canvas.getHorizontalBar().getSelection(),
                canvas.getVerticalBar().getSelection(),
                Math.max(1, (int) (area.width * scale())),
                Math.max(1, (int) (area.height * scale())));
    }

    /** Where in the picture a mouse event is. */
    public Point placeOf(Event event) {
        TileRect window = window();
        return new Point((int) (event.x * scale()) + window.x(), (int) (event.y * scale()) + window.y());
    }

    public void setSize(int width, int height) {
        TileRect window = window();
        fit(canvas.getHorizontalBar(), width, window.width());
        fit(canvas.getVerticalBar(), height, window.height());
        canvas.redraw();
    }

    void scrollTo(int left, int top) {
        canvas.getHorizontalBar().setSelection(left);
        canvas.getVerticalBar().setSelection(top);
        canvas.redraw();
    }

    /** Scrolls as little as brings the box, or else its top left, into view. */
    void reveal(TileRect box) {
        TileRect window = window();
        scrollTo(
                Math.min(box.x(), Math.max(window.x(), box.right() - window.width())),
                Math.min(box.y(), Math.max(window.y(), box.bottom() - window.height())));
    }

    private void fit(ScrollBar bar, int content, int visible) {
        bar.setValues(bar.getSelection(), 0, Math.max(content, visible), visible, (int) (32 * scale()), visible);
        // A bar that takes room stays, or showing it could shrink the picture until it is not needed.
        bar.setVisible(content > visible || canvas.getScrollbarsMode() != SWT.SCROLLBAR_OVERLAY);
    }
}
