package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.OverlayChoices;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.internal.stage.MapStages;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.registry.internal.Surface;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.EditSession;

/**
 * Shows a stage with OpenGL, or without it once that has failed. It draws when the stage asks or the system exposes
 * it, and never otherwise.
 */
public final class MapCanvas implements AutoCloseable {
    /** From the start of a sharp frame, and else from its end, since the workers then need the processor. */
    private static final long MIN_FRAME_GAP_MILLIS = 8;
    /** The user hears of it once, however many maps are opened. */
    private static final AtomicBoolean TOLD_OF_NO_OPENGL = new AtomicBoolean();

    private static final AtomicBoolean LOGGED_NO_OPENGL = new AtomicBoolean();
    private static final int READING_MILLIS = 2000;

    private final Display display;
    private final Composite frame;
    private final MapStage stage;
    private final Runnable refresh = this::refresh;
    private final Responses responses = new Responses();
    private @Nullable Screen screen;
    private boolean sharp;
    private Runnable doubleClicked = () -> {};
    private boolean mustTell;
    private long lastFrameNanos;

    public MapCanvas(Composite parent, EditSession session, Scene scene, Overlays.Choice overlays) {
        display = parent.getDisplay();
        frame = new Composite(parent, SWT.NONE);
        frame.setLayout(new FillLayout());
        frame.setData(MapCanvas.class.getName(), this);
        parent.layout();
        // SWT destroys a canvas's context before that canvas's own listeners run, but after those of its parent.
        frame.addListener(SWT.Dispose, event -> close());
        OverlayChoices.restored();
        Preferences.apply();
        session.easel().snapBy(Preferences::snapping);
        stage = Services.get(MapStages.class).create(session, scene, this::requestFrame, new SwtText(frame), overlays);
        try {
            Screen openGl = new GlScreen(frame, this::draw, refresh);
            use(openGl);
            resize(openGl.widget());
        } catch (RuntimeException | LinkageError | SWTError noOpenGl) {
            goOnWithoutOpenGl(noOpenGl);
        }
    }

    public MapStage stage() {
        return stage;
    }

    public static boolean isCanvas(Widget widget) {
        return widget instanceof Canvas canvas
                && canvas.getParent() != null
                && canvas.getParent().getData(MapCanvas.class.getName()) != null;
    }

    public Control control() {
        return frame;
    }

    /** Uses the tool where the mouse is, if that is on the canvas. */
    public void clickAtMouse() {
        Point place = frame.toControl(display.getCursorLocation());
        if (frame.getClientArea().contains(place)) {
            double scale = DevicePixels.scaleOf(frame);
            stage.pointer().moveTo((int) (place.x * scale), (int) (place.y * scale));
            stage.session().press();
            stage.session().release();
        }
    }

    /** With the primary button. */
    public void onDoubleClick(Runnable listener) {
        doubleClicked = listener;
    }

    /** Closes the stage, and frees all that it holds on the device. */
    @Override
    public void close() {
        Screen last = screen;
        screen = null;
        if (last != null) {
            last.close(stage::close);
        }
    }

    private void draw(Surface surface) {
        sharp = stage.drawFrame(surface);
    }

    private void use(Screen next) {
        screen = next;
        Canvas widget = next.widget();
        new CanvasInput(widget, stage, responses).install();
        widget.addListener(SWT.MouseDoubleClick, event -> {
            if (event.button == 1) {
                doubleClicked.run();
            }
        });
        widget.addListener(SWT.Resize, event -> resize(widget));
        widget.addListener(SWT.ZoomChanged, event -> resize(widget));
    }

    private void goOnWithoutOpenGl(Throwable cause) {
        boolean focused = screen != null && screen.widget().isFocusControl();
        try {
            if (screen != null) {
                screen.close(stage::releaseDevice);
            }
        } catch (RuntimeException | SWTError alsoFailed) {
            cause.addSuppressed(alsoFailed);
        }
        Arrays.stream(frame.getChildren()).forEach(Control::dispose);
        use(new PlainScreen(frame, surface -> {
            if (mustTell) {
                tellOfNoOpenGl();
            }
            draw(surface);
        }));
        frame.layout();
        if (focused) {
            frame.setFocus();
        }
        if (!LOGGED_NO_OPENGL.getAndSet(true)) {
            ILog.get().warn("OpenGL failed", cause);
        }
        mustTell = true;
    }

    /** A notice on a canvas that another covers at once has told nobody. */
    private void tellOfNoOpenGl() {
        mustTell = false;
        if (!TOLD_OF_NO_OPENGL.get()) {
            stage.notices()
                    .post(Notice.message(
                            "OpenGL failed or is not available, so maps are drawn more slowly without it."));
            display.timerExec(
                    READING_MILLIS,
                    () -> TOLD_OF_NO_OPENGL.compareAndSet(false, !frame.isDisposed() && frame.isVisible()));
        }
    }

    private void resize(Canvas widget) {
        Point size = widget.getSize();
        double scale = DevicePixels.scaleOf(widget);
        stage.resize(Math.max(1, (int) (size.x * scale)), Math.max(1, (int) (size.y * scale)), scale);
    }

    private void requestFrame() {
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                long wait = MIN_FRAME_GAP_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastFrameNanos);
                if (wait > 0 && wait <= MIN_FRAME_GAP_MILLIS) {
                    display.timerExec((int) wait, refresh);
                } else {
                    refresh();
                }
            });
        }
    }

    private void refresh() {
        Screen shown = screen;
        if (shown == null || !shown.widget().isVisible() || frame.getShell().getMinimized()) {
            return;
        }
        long start = System.nanoTime();
        try {
            shown.refresh();
        } catch (RuntimeException | LinkageError | SWTError failure) {
            // Not at once, since the widget may be in the middle of painting.
            display.asyncExec(() -> {
                if (shown.equals(screen)) {
                    goOnWithoutOpenGl(failure);
                }
            });
        }
        lastFrameNanos = sharp ? start : System.nanoTime();
        if (sharp) {
            responses.shown();
        }
    }
}
