package org.tilewright.editor.maps.internal;

import java.util.function.BiConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.TileRect;

/** A sketch of the old map in the new frame. Dragging moves the old map. */
final class ResizePreview {
    private static final int HEIGHT_POINTS = 170;
    private static final int MARGIN_POINTS = 8;
    /** The icons' blue and red, which suit both themes. */
    private static final Color KEPT = new Color(0x45, 0x90, 0xD6);

    private static final Color LOST = new Color(0xDD, 0x66, 0x60);

    private final Canvas canvas;
    private TileRect old;
    private TileRect frame;
    /** The cells in view. They stay as they are during a drag, so that the map keeps up with the pointer. */
    private TileRect shown;

    private @Nullable Drag drag;

    /** {@code moved} hears the offset that the user has dragged to. */
    ResizePreview(Composite parent, int width, int height, BiConsumer<Integer, Integer> moved) {
        old = new TileRect(0, 0, width, height);
        frame = old;
        shown = old;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(SWT.DEFAULT, HEIGHT_POINTS)
                .applyTo(canvas);
        canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> drag = new Drag(event.x, event.y, old));
        canvas.addListener(SWT.MouseMove, event -> {
            Drag held = drag;
            if (held != null) {
                moved.accept(
                        held.old.x() + (int) Math.round((event.x - held.x) / scale()),
                        held.old.y() + (int) Math.round((event.y - held.y) / scale()));
            }
        });
        canvas.addListener(SWT.MouseUp, event -> {
            drag = null;
            show(old, frame.width(), frame.height());
        });
    }

    /** {@code placed} is the old map, in the cells of the new. */
    void show(TileRect placed, int width, int height) {
        old = placed;
        frame = new TileRect(0, 0, width, height);
        shown = drag == null ? old.union(frame) : shown;
        canvas.redraw();
    }

    private void paint(GC gc) {
        gc.setBackground(LOST);
        gc.fillRectangle(boxOf(old));
        gc.setBackground(KEPT);
        gc.fillRectangle(boxOf(old.intersection(frame)));
        gc.setLineWidth(2);
        gc.drawRectangle(boxOf(frame));
    }

    private double scale() {
        Point size = canvas.getSize();
        return Math.min(
                (size.x - 2.0 * MARGIN_POINTS) / shown.width(), (size.y - 2.0 * MARGIN_POINTS) / shown.height());
    }

    private Rectangle boxOf(TileRect cells) {
        Point from = pointOf(cells.x(), cells.y());
        Point to = pointOf(cells.right(), cells.bottom());
        return new Rectangle(from.x, from.y, to.x - from.x, to.y - from.y);
    }

    private Point pointOf(int column, int row) {
        Point size = canvas.getSize();
        return new Point((int) Math.round(size.x / 2.0 + (column - shown.x() - shown.width() / 2.0) * scale()), (int)
                Math.round(size.y / 2.0 + (row - shown.y() - shown.height() / 2.0) * scale()));
    }

    /** Where the pointer and the old map were at the press. */
    private record Drag(int x, int y, TileRect old) {}
}
