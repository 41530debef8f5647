package org.tilewright.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.tilewright.editor.MapEditors;

/** Opens the maps that later starts, or the macOS Finder, ask for. UI thread only. */
final class OpenRequests {
    /** It polls, because Java's own watcher takes up to ten seconds on macOS. */
    private static final int INTERVAL_MILLIS = 250;
    /** So that a lasting fault does not flood the log. */
    private static final int AFTER_FAILURE_MILLIS = 30_000;

    private final Display display;
    private final Inbox inbox;
    private final Queue<Path> fromFinder = new ArrayDeque<>();

    /** Call this before the event loop first runs, or the file that the Finder started the editor for is lost. */
    OpenRequests(Display display, Inbox inbox) {
        this.display = display;
        this.inbox = inbox;
        display.addListener(SWT.OpenDocument, event -> fromFinder.add(Path.of(event.text)));
    }

    /** Serves requests from now on. Those that come while the workbench closes are left to their senders. */
    void serve() {
        int pause = AFTER_FAILURE_MILLIS;
        try {
            if (!PlatformUI.getWorkbench().isClosing()) {
                inbox.take().ifPresent(OpenRequests::show);
                while (!fromFinder.isEmpty()) {
                    show(List.of(fromFinder.remove()));
                }
            }
            pause = INTERVAL_MILLIS;
        } catch (IOException failure) {
            ILog.of(OpenRequests.class).error("Cannot read a request to open a map.", failure);
        } finally {
            display.timerExec(pause, this::serve);
        }
    }

    private static void show(List<Path> files) {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        Shell shell = window.getShell();
        shell.setMinimized(false);
        shell.forceActive();
        files.forEach(file -> MapEditors.open(window.getActivePage(), file));
    }
}
