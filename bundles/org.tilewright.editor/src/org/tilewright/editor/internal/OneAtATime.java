package org.tilewright.editor.internal;

import java.util.ArrayDeque;
import java.util.Queue;
import org.eclipse.swt.widgets.Display;

/**
 * Runs tasks on the UI thread, each only after the one before it has returned. A dialog runs the event loop while it is
 * open, and a task that opened another dialog or moved the focus in there would leave it deaf to the keyboard.
 */
public final class OneAtATime {
    /** The task that is running, then those behind it. Only the UI thread uses it. */
    private static final Queue<Runnable> TASKS = new ArrayDeque<>();

    private OneAtATime() {}

    /** Any thread. */
    public static void run(Display display, Runnable task) {
        display.asyncExec(() -> {
            TASKS.add(task);
            if (TASKS.size() == 1) {
                runFirst(display);
            }
        });
    }

    private static void runFirst(Display display) {
        try {
            TASKS.element().run();
        } finally {
            // The task keeps its place until the events that it caused have been handled.
            display.asyncExec(() -> {
                TASKS.remove();
                if (!TASKS.isEmpty()) {
                    runFirst(display);
                }
            });
        }
    }
}
