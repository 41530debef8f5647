package org.tilewright.editor.tilesets.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.PaletteLayout;

/** Shows one tileset, scaled to the width and scrolled. A click or a drag picks the stamp. */
final class PaletteCanvas {
    private final Canvas canvas;
    private @Nullable MapStage stage;
    private @Nullable TilesetSlot tileset;
    private @Nullable PaletteLayout layout;
    private @Nullable TileImages painted;
    private @Nullable TilePoint dragStart;
    private TileRect selection = TileRect.NONE;

    PaletteCanvas(Composite parent) {
        canvas = new Canvas(parent, SWT.NO_BACKGROUND | SWT.V_SCROLL | SWT.H_SCROLL);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> arrange());
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.MouseMove, this::dragged);
        canvas.addListener(SWT.MouseUp, this::released);
        // A canvas takes the focus only if it listens to keys.
        canvas.addListener(SWT.KeyDown, event -> {});
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
    }

    Control control() {
        return canvas;
    }

    /** Shows a tileset, and scrolls to the stamp if that is a part of it. */
    void show(MapStage shownStage, TilesetSlot shownTileset) {
        if (!shownTileset.equals(tileset)) {
            canvas.getHorizontalBar().setSelection(0);
            canvas.getVerticalBar().setSelection(0);
        }
        stage = shownStage;
        tileset = shownTileset;
        arrange();
        if (layout != null && !selection.isEmpty()) {
            reveal(canvas.getHorizontalBar(), selection.x(), selection.right(), layout.cellWidth());
            reveal(canvas.getVerticalBar(), selection.y(), selection.bottom(), layout.cellHeight());
        }
    }

    /** Paints again if the images have changed. */
    void followArt() {
        if (stage != null && !stage.scene().images().equals(painted)) {
            canvas.redraw();
        }
    }

    void clear() {
        painted = null;
        stage = null;
        tileset = null;
        layout = null;
        dragStart = null;
    }

    private void arrange() {
        if (stage != null && tileset != null) {
            Point size = size();
            layout = PaletteLayout.fitting(tileset, size.x, DevicePixels.scaleOf(canvas));
            selection = layout.palette().selectionOf(stage.session().stamp());
            fit(canvas.getHorizontalBar(), layout.width(), size.x, layout.cellWidth());
            fit(canvas.getVerticalBar(), layout.height(), size.y, layout.cellHeight());
            canvas.redraw();
        }
    }

    private void fit(ScrollBar bar, int content, int visible, int step) {
        bar.setValues(bar.getSelection(), 0, Math.max(content, visible), visible, step, visible);
        // A bar that takes room stays, or showing it could shrink the tiles until it is not needed.
        bar.setVisible(content > visible || canvas.getScrollbarsMode() != SWT.SCROLLBAR_OVERLAY);
    }

    private static void reveal(ScrollBar bar, int firstCell, int endCell, int cellSize) {
        if (endCell * cellSize <= bar.getSelection() || firstCell * cellSize >= bar.getSelection() + bar.getThumb()) {
            bar.setSelection((firstCell + endCell) * cellSize / 2 - bar.getThumb() / 2);
        }
    }

    private void paint(GC gc) {
        if (stage != null && layout != null) {
            painted = stage.scene().images();
            Point size = size();
            DevicePixels.draw(
                    layout.picture(stage.scene(), selection, scrollX(), scrollY(), size.x, size.y), canvas, gc);
        }
    }

    private void pressed(Event event) {
        if (event.button == 1 && layout != null) {
            TilePoint cell = cellAt(layout, event);
            dragStart = layout.palette().cellAt(cell.x(), cell.y()) == Cell.EMPTY ? null : cell;
            dragged(event);
        }
    }

    private void dragged(Event event) {
        if (dragStart != null && layout != null) {
            TilePoint end = cellAt(layout, event);
            selection = TileRect.spanning(dragStart.x(), dragStart.y(), end.x(), end.y())
                    .intersection(layout.palette().area());
            canvas.redraw();
        }
    }

    private void released(Event event) {
        if (event.button == 1 && dragStart != null && layout != null && stage != null) {
            dragged(event);
            dragStart = null;
            stage.session().selectStamp(layout.palette().stampOf(selection));
        }
    }

    private TilePoint cellAt(PaletteLayout shown, Event event) {
        double scale = DevicePixels.scaleOf(canvas);
        return shown.cellAt((int) (event.x * scale) + scrollX(), (int) (event.y * scale) + scrollY());
    }

    private int scrollX() {
        return canvas.getHorizontalBar().getSelection();
    }

    private int scrollY() {
        return canvas.getVerticalBar().getSelection();
    }

    /** In device pixels. */
    private Point size() {
        Rectangle area = canvas.getClientArea();
        double scale = DevicePixels.scaleOf(canvas);
        return new Point(Math.max(1, (int) (area.width * scale)), Math.max(1, (int) (area.height * scale)));
    }
}
