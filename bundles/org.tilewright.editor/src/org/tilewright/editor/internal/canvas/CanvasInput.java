package org.tilewright.editor.internal.canvas;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.overlays.internal.stage.Wheel;
import org.tilewright.render.Viewport;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;

/** Turns the mouse, and the space bar that makes it pan, into calls on a stage's pointer. */
final class CanvasInput {
    private static final int NO_BUTTON = 0;
    private static final int PRIMARY = 1;
    private static final int MIDDLE = 2;
    private static final int SECONDARY = 3;

    private final Control canvas;
    private final StagePointer pointer;
    private final EditSession session;
    private final Viewport viewport;
    private final Wheel wheel;
    private final Responses responses;
    private int heldButton = NO_BUTTON;
    private boolean menuWanted;
    private boolean spaceHeld;

    private @Nullable Event pendingMove;

    CanvasInput(Control canvas, MapStage stage, Responses responses) {
        this.responses = responses;
        this.canvas = canvas;
        pointer = stage.pointer();
        session = stage.session();
        viewport = stage.viewport();
        wheel = new Wheel(stage);
    }

    void install() {
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.MouseUp, this::released);
        canvas.addListener(SWT.MouseMove, this::movedPerhapsAhead);
        canvas.addListener(SWT.MouseEnter, this::movedPerhapsAhead);
        canvas.addListener(SWT.MouseExit, event -> {
            if (heldButton == NO_BUTTON) {
                pendingMove = null;
                pointer.leave();
            }
        });
        canvas.addListener(SWT.MouseVerticalWheel, event -> scrolled(event, false));
        canvas.addListener(SWT.MouseHorizontalWheel, event -> scrolled(event, true));
        canvas.addListener(SWT.Gesture, this::gestured);
        canvas.addListener(SWT.FocusOut, event -> endDrag());
        // A canvas takes the focus only if it listens to keys.
        canvas.addListener(SWT.KeyDown, event -> {});

        // The space bar pans while the pointer is here, even if a view has the focus.
        Display display = canvas.getDisplay();
        Listener space = this::trackKeys;
        int[] events = {SWT.KeyDown, SWT.KeyUp, SWT.Deactivate};
        Arrays.stream(events).forEach(type -> display.addFilter(type, space));
        canvas.addDisposeListener(event -> Arrays.stream(events).forEach(type -> display.removeFilter(type, space)));
    }

    private void pressed(Event event) {
        canvas.setFocus();
        if (heldButton == PRIMARY && event.button == SECONDARY) {
            pointer.cancel();
        }
        if (heldButton != NO_BUTTON || event.button > SECONDARY) {
            return;
        }
        moved(event);
        heldButton = event.button;
        menuWanted = event.button == SECONDARY
                && session.isOnObjects()
                && session.gesture().isEmpty()
                && session.pointer().isPresent();
        if (event.button == MIDDLE || (event.button == PRIMARY && spaceHeld)) {
            pointer.press(StagePointer.Press.PAN);
        } else if (event.button == PRIMARY) {
            pointer.press(StagePointer.Press.USE);
        } else {
            boolean erases = Preferences.rightClickErases()
                    && !session.isOnObjects()
                    && (event.stateMask & SWT.MODIFIER_MASK) == 0;
            pointer.press(erases ? StagePointer.Press.ERASE : StagePointer.Press.CAPTURE);
        }
        showCursor();
    }

    private void released(Event event) {
        if (event.button == heldButton) {
            moved(event);
            endDrag();
            if (!canvas.getBounds().contains(event.x, event.y)) {
                pointer.leave();
            } else if (menuWanted) {
                ObjectMenu.showOn(canvas);
            }
        }
    }

    private void endDrag() {
        heldButton = NO_BUTTON;
        pointer.release();
        showCursor();
    }

    /**
     * GTK reports a move with the pointer's place at the time of delivery, which may lie beyond a release that is still
     * in the queue. So a move waits for the events behind it, and a press or a release takes its place.
     */
    private void movedPerhapsAhead(Event event) {
        applyPendingMove();
        if (heldButton == NO_BUTTON || (event.stateMask & SWT.BUTTON_MASK) != 0) {
            pendingMove = event;
            event.display.asyncExec(this::applyPendingMove);
        }
    }

    private void applyPendingMove() {
        if (pendingMove != null && !canvas.isDisposed()) {
            moved(pendingMove);
        }
    }

    private void moved(Event event) {
        pendingMove = null;
        pointer.setKeys(modifiersOf(event.stateMask));
        responses.follow(session, () -> pointer.moveTo(pixels(event.x), pixels(event.y)));
    }

    private void scrolled(Event event, boolean sideways) {
        event.doit = false;
        moved(event);
        wheel.turn(
                event.count,
                sideways,
                modifiersOf(event.stateMask),
                Preferences.wheelZooms(),
                DevicePixels.scaleOf(canvas));
    }

    private void gestured(Event event) {
        switch (event.detail) {
            case SWT.GESTURE_BEGIN -> wheel.startPinch();
            case SWT.GESTURE_MAGNIFY -> wheel.pinch(event.magnification);
            default -> {
                // Left to the system, two fingers that pan come as turns of the wheel.
            }
        }
    }

    private static Set<Modifier> modifiersOf(int stateMask) {
        Set<Modifier> held = EnumSet.allOf(Modifier.class);
        held.removeIf(key -> (stateMask & maskOf(key)) == 0);
        return held;
    }

    private static int maskOf(Modifier key) {
        return switch (key) {
            case SHIFT -> SWT.SHIFT;
            case CONTROL -> SWT.MOD1;
            case ALT -> SWT.ALT;
        };
    }

    /** A key's event has the state from before it. */
    private void trackKeys(Event event) {
        if (event.type != SWT.Deactivate && (event.keyCode & SWT.MODIFIER_MASK) != 0) {
            pointer.setKeys(modifiersOf(
                    event.type == SWT.KeyDown ? event.stateMask | event.keyCode : event.stateMask & ~event.keyCode));
        }
        boolean down = event.type == SWT.KeyDown
                && !(event.widget instanceof Text)
                && canvas.equals(event.display.getCursorControl())
                && canvas.getShell().equals(event.display.getActiveShell());
        if (event.type == SWT.Deactivate ? event.widget instanceof Shell : event.keyCode == SWT.SPACE) {
            spaceHeld = down || (spaceHeld && event.type == SWT.KeyDown);
            event.doit &= !down;
            showCursor();
        }
    }

    private void showCursor() {
        canvas.setCursor(
                pointer.isPanning() || spaceHeld ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL) : null);
    }

    /** Asking the monitor for its scale would wait for the X server. */
    private int pixels(int points) {
        return (int) Math.round(points * viewport.camera().zoom() / viewport.magnification());
    }
}
