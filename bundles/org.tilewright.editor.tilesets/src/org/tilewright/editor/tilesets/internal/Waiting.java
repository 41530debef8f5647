package org.tilewright.editor.tilesets.internal;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.WriteGate;
import org.tilewright.editor.internal.Reports;
import org.tilewright.formats.ProblemException;

/** Reads and writes files on a worker, while the window stays drawn. A failure is shown to the user. UI thread only. */
public final class Waiting {
    private Waiting() {}

    /** Empty if it failed. */
    public static <T> Optional<T> forResult(String failureTitle, Path file, Reading<T> work) {
        AtomicReference<Optional<T>> result = new AtomicReference<>(Optional.empty());
        Control focus = Display.getCurrent().getFocusControl();
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
                try {
                    result.set(Optional.of(work.run()));
                } catch (ProblemException | RuntimeException | OutOfMemoryError failure) {
                    Reports.showError(failureTitle, file, failure);
                }
            });
        } catch (InvocationTargetException | InterruptedException failure) {
            Reports.showError(failureTitle, file, failure);
        }
        restore(focus);
        return Objects.requireNonNull(result.get());
    }

    /** The platform disables the window while it waits, which sends the focus to the toolbar. */
    private static void restore(@Nullable Control focus) {
        if (focus == null || focus.isDisposed() || !focus.setFocus()) {
            Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
                    .map(IWorkbenchWindow::getActivePage)
                    .map(IWorkbenchPage::getActivePart)
                    .ifPresent(IWorkbenchPart::setFocus);
        }
    }

    /** Returns whether it succeeded. */
    public static boolean forSuccess(String failureTitle, Path file, WriteGate.Write work) {
        return forResult(failureTitle, file, () -> {
                    work.run();
                    return file;
                })
                .isPresent();
    }

    /** Work that has a result. */
    public interface Reading<T> {
        T run() throws ProblemException;
    }
}
