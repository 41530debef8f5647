package org.tilewright.editor.tilesets.internal.editing;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.AnimationFrame;
import org.tilewright.render.internal.Timing;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** Plays an animation, or shows a still tile. It wakes only when the frame changes. */
final class AnimationPreview {
    static final int POINTS = 96;

    private final Canvas canvas;
    private final Runnable wake;
    private Optional<Thumbnails> art = Optional.empty();
    private List<AnimationFrame> frames = List.of();

    AnimationPreview(Composite parent) {
        Canvas area = new Canvas(parent, SWT.NO_FOCUS);
        canvas = area;
        wake = area::redraw;
        canvas.addListener(
                SWT.Paint, event -> art.filter(unused -> !frames.isEmpty()).ifPresent(shown -> paint(shown, event.gc)));
        canvas.addDisposeListener(event -> canvas.getDisplay().timerExec(-1, wake));
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .hint(POINTS, POINTS)
                .applyTo(canvas);
    }

    void show(Thumbnails shown, List<AnimationFrame> played) {
        art = Optional.of(shown);
        frames = played;
        canvas.redraw();
    }

    private void paint(Thumbnails shown, GC gc) {
        Timing timing =
                new Timing(frames.stream().map(AnimationFrame::durationMillis).toList());
        long millis = System.currentTimeMillis();
        int side = (int) (POINTS * DevicePixels.scaleOf(canvas));
        DevicePixels.draw(
                shown.framed(frames.get(timing.frameAt(millis)).tileId(), side, side, ScrolledPicture.shadesOf(canvas)),
                canvas,
                gc);
        long next = timing.nextChangeAfter(millis);
        canvas.getDisplay().timerExec(next == Timing.NEVER ? -1 : (int) (next - millis), wake);
    }
}
