package org.tilewright.editor.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/**
 * Runs tasks on the UI thread, each only after the one before it has returned. A dialog runs the event loop while it is
 * open, and a task that opened another dialog or moved the focus in there would leave it deaf to the keyboard.
 */
public final class OneAtATime {
    private static final int MODAL = SWT.PRIMARY_MODAL | SWT.APPLICATION_MODAL | SWT.SYSTEM_MODAL;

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

    /** As {@link #run}, and not while a modal dialog is open, for a task that may take away what the dialog is about. */
    public static void afterDialogs(Display display, Runnable task) {
        run(
                display,
                () -> Arrays.stream(display.getShells())
                        .filter(shell -> shell.isVisible() && isModal(shell))
                        .findFirst()
                        .ifPresentOrElse(
                                dialog -> dialog.addDisposeListener(event -> afterDialogs(display, task)), task));
    }

    public static boolean isModal(Shell shell) {
        return (shell.getStyle() & MODAL) != 0;
    }

    /** The parent for a dialog that no part opens. */
    public static Shell frontShell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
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
