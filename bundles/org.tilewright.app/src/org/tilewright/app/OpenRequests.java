package org.tilewright.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.model.Subscription;

/** Opens the maps that later starts, or the macOS Finder, ask for. UI thread only. */
final class OpenRequests implements AutoCloseable {
    private final Display display;
    private final Inbox inbox;
    private final Queue<Path> fromFinder = new ArrayDeque<>();
    private @Nullable Subscription watching;

    /** Call this before the event loop first runs, or the file that the Finder started the editor for is lost. */
    OpenRequests(Display display, Inbox inbox) {
        this.display = display;
        this.inbox = inbox;
        display.addListener(SWT.OpenDocument, event -> {
            fromFinder.add(Path.of(event.text));
            takeAll();
        });
    }

    /** Serves requests from now on. Those that come while the workbench closes are left to their senders. */
    void serve() {
        watching = inbox.watch(() -> display.asyncExec(this::takeAll));
    }

    @Override
    public void close() {
        if (watching != null) {
            watching.close();
        }
    }

    private void takeAll() {
        if (watching == null || PlatformUI.getWorkbench().isClosing()) {
            return;
        }
        while (!fromFinder.isEmpty()) {
            show(List.of(fromFinder.remove()));
        }
        try {
            for (Optional<List<Path>> request = inbox.take(); request.isPresent(); request = inbox.take()) {
                show(request.get());
            }
        } catch (IOException failure) {
            ILog.of(OpenRequests.class).error("Cannot read a request to open a map.", failure);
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
