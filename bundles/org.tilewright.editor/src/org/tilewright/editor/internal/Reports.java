package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** Tells the user about problems with files, in dialogs. Any thread. */
public final class Reports {
    private static final int MAX_WARNINGS_LISTED = 8;

    /** The dialog that is open, then those behind it. Only the UI thread uses it. */
    private static final Queue<Runnable> WAITING = new ArrayDeque<>();

    private Reports() {}

    public static void showError(String title, Path file, Throwable failure) {
        Problem problem;
        if (failure instanceof ProblemException known) {
            problem = known.problem();
        } else {
            ILog.get().error(title + ": " + file, failure);
            problem = new Problem(
                    file, 0, failure instanceof OutOfMemoryError ? "Out of memory" : "Internal error: " + failure);
        }
        show(MessageDialog.ERROR, title, problem.cause() + "\n\n" + placeOf(problem));
    }

    static void showWarnings(Path file, List<Problem> warnings) {
        if (warnings.isEmpty()) {
            return;
        }
        StringBuilder text = new StringBuilder(
                file.getFileName() + " is open, but it may not look right. Saving keeps whatever could not be read.");
        warnings.stream()
                .limit(MAX_WARNINGS_LISTED)
                .forEach(warning ->
                        text.append("\n\n").append(warning.cause()).append('\n').append(placeOf(warning)));
        if (warnings.size() > MAX_WARNINGS_LISTED) {
            text.append("\n\nAnd ")
                    .append(warnings.size() - MAX_WARNINGS_LISTED)
                    .append(" more.");
        }
        show(MessageDialog.WARNING, "Problems in Map", text.toString());
    }

    private static String placeOf(Problem problem) {
        return problem.file() + (problem.line() > 0 ? ", line " + problem.line() : "");
    }

    /** One dialog at a time: a second one would open inside the first one's event loop and block the keyboard. */
    private static void show(int kind, String title, String message) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            WAITING.add(() -> MessageDialog.open(
                    kind,
                    workbench.getModalDialogShellProvider().getShell(),
                    title,
                    LegacyActionTools.escapeMnemonics(message),
                    SWT.SHEET));
            for (boolean first = WAITING.size() == 1; first && !WAITING.isEmpty(); WAITING.remove()) {
                WAITING.element().run();
            }
        });
    }
}
