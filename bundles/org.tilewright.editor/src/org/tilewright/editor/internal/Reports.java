package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** Tells the user about problems with files, in dialogs. Any thread. */
public final class Reports {
    private static final String OUT_OF_MEMORY =
            "Out of memory. Nothing is lost, but that was not done. Close some maps, or save and "
                    + "start again with more, as JAVA_TOOL_OPTIONS=-Xmx8g gives.";

    private static final AtomicBoolean TELLING_OF_MEMORY = new AtomicBoolean();

    private Reports() {}

    public static boolean isOutOfMemory(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(OutOfMemoryError.class::isInstance);
    }

    /** For work on the UI thread, which belongs to no file. A burst of failures is one message. */
    public static void showOutOfMemory() {
        if (!TELLING_OF_MEMORY.getAndSet(true)) {
            show(parent -> {
                try {
                    MessageDialog.open(MessageDialog.ERROR, parent, "Out of Memory", OUT_OF_MEMORY, SWT.SHEET);
                } finally {
                    TELLING_OF_MEMORY.set(false);
                }
            });
        }
    }

    public static void showError(String title, Path file, Throwable failure) {
        show(error(title, file, failure));
    }

    /** On the UI thread, for a caller that may itself be the task that other dialogs wait behind. */
    static void showErrorNow(String title, Path file, Throwable failure) {
        error(title, file, failure).accept(OneAtATime.frontShell());
    }

    public static void showError(String title, Problem problem) {
        showError(title, problem.file(), new ProblemException(problem.file(), problem.line(), problem.cause()));
    }

    private static Consumer<Shell> error(String title, Path file, Throwable failure) {
        String message = LegacyActionTools.escapeMnemonics(describe(title, file, failure));
        return parent -> MessageDialog.open(MessageDialog.ERROR, parent, title, message, SWT.SHEET);
    }

    /** The cause and the place. A failure that is no fault of the file is also logged. */
    static String describe(String title, Path file, Throwable failure) {
        Problem problem;
        if (failure instanceof ProblemException known) {
            problem = known.problem();
        } else if (failure instanceof IllegalArgumentException && failure.getMessage() != null) {
            problem = new Problem(file, 0, failure.getMessage());
        } else {
            ILog.get().error(title + ": " + file, failure);
            problem = new Problem(file, 0, isOutOfMemory(failure) ? OUT_OF_MEMORY : "Internal error: " + failure);
        }
        return problem.cause() + "\n\n" + placeOf(problem);
    }

    public static void showWarnings(String title, String summary, List<Problem> warnings) {
        if (!warnings.isEmpty()) {
            show(parent -> new WarningsDialog(parent, title, summary, warnings).open());
        }
    }

    private static String placeOf(Problem problem) {
        return problem.file() + (problem.line() > 0 ? ", line " + problem.line() : "");
    }

    private static void show(Consumer<Shell> dialog) {
        OneAtATime.run(PlatformUI.getWorkbench().getDisplay(), () -> dialog.accept(OneAtATime.frontShell()));
    }
}
