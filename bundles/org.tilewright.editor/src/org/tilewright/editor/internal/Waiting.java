package org.tilewright.editor.internal;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.operation.IRunnableWithProgress;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;

/** Does slow work on a worker, while the window stays drawn. A failure is shown before a method returns. UI thread only. */
public final class Waiting {
    private static final int STEPS = 1000;

    private Waiting() {}

    /** Empty if it failed. */
    public static <T> Optional<T> forResult(String failureTitle, Path file, Reading<T> work) {
        return forResult(failureTitle, file, "", progress -> work.run());
    }

    /** For work that shows its progress. Empty if it failed or was cancelled. */
    public static <T> Optional<T> forResult(String failureTitle, Path file, String task, Task<T> work) {
        AtomicReference<Optional<T>> result = new AtomicReference<>(Optional.empty());
        try {
            whileRunning(monitor -> {
                try {
                    SubMonitor steps = SubMonitor.convert(monitor, task, STEPS);
                    int[] done = {0};
                    result.set(Optional.of(work.run(fraction -> {
                        if (steps.isCanceled()) {
                            throw new CancellationException();
                        }
                        steps.worked((int) (fraction * STEPS) - done[0]);
                        done[0] = (int) (fraction * STEPS);
                    })));
                } catch (CancellationException cancelled) {
                    monitor.done();
                } catch (ProblemException | RuntimeException | OutOfMemoryError failure) {
                    throw new InvocationTargetException(failure);
                }
            });
        } catch (InvocationTargetException | InterruptedException failure) {
            Reports.showErrorNow(failureTitle, file, Objects.requireNonNullElse(failure.getCause(), failure));
        }
        return Objects.requireNonNull(result.get());
    }

    /** Returns at once. Quitting waits for the job, even if no editor is unsaved. */
    static void scheduleBeforeQuitting(Job job) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IWorkbenchListener quitting = new IWorkbenchListener() {
            @Override
            public boolean preShutdown(IWorkbench closing, boolean forced) {
                forEnd(job);
                return true;
            }

            @Override
            public void postShutdown(IWorkbench closed) {}
        };
        workbench.addWorkbenchListener(quitting);
        job.addJobChangeListener(IJobChangeListener.onDone(event -> workbench.removeWorkbenchListener(quitting)));
        job.schedule();
    }

    /** The user may stop waiting, as for a job that a workspace holds up. */
    static void forEnd(Job job) {
        try {
            if (job.getState() != Job.NONE) {
                whileRunning(monitor -> job.join(0, monitor));
            }
        } catch (InvocationTargetException | InterruptedException failure) {
            ILog.get().warn("Stopped waiting for " + job.getName(), failure);
        }
    }

    private static void whileRunning(IRunnableWithProgress work)
            throws InvocationTargetException, InterruptedException {
        Control focus = Display.getCurrent().getFocusControl();
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(work);
        } finally {
            restore(focus);
        }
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

    /** As {@link #forSuccess}, for writing a file. It lists the parts that {@code writing} says it left out. */
    public static boolean forWriting(String failureTitle, Path file, Reading<List<Problem>> writing) {
        Optional<List<Problem>> leftOut = forResult(failureTitle, file, writing);
        leftOut.ifPresent(parts -> Reports.showWarnings(
                "Parts Left Out",
                file.getFileName() + " is saved, but its format cannot hold all that it was given.",
                parts));
        return leftOut.isPresent();
    }

    /** Work that has a result. */
    public interface Reading<T> {
        T run() throws ProblemException;
    }

    /** Work that has a result, and says how far it is. */
    public interface Task<T> {
        T run(Progress progress) throws ProblemException;
    }
}
