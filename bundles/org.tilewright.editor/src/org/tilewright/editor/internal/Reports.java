package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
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

    static void showWarnings(String title, String summary, List<Problem> warnings) {
        if (warnings.isEmpty()) {
            return;
        }
        StringBuilder text = new StringBuilder(summary);
        warnings.stream()
                .limit(MAX_WARNINGS_LISTED)
                .forEach(warning ->
                        text.append("\n\n").append(warning.cause()).append('\n').append(placeOf(warning)));
        if (warnings.size() > MAX_WARNINGS_LISTED) {
            text.append("\n\nAnd ")
                    .append(warnings.size() - MAX_WARNINGS_LISTED)
                    .append(" more.");
        }
        show(MessageDialog.WARNING, title, text.toString());
    }

    private static String placeOf(Problem problem) {
        return problem.file() + (problem.line() > 0 ? ", line " + problem.line() : "");
    }

    private static void show(int kind, String title, String message) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        OneAtATime.run(
                workbench.getDisplay(),
                () -> MessageDialog.open(
                        kind,
                        workbench.getModalDialogShellProvider().getShell(),
                        title,
                        LegacyActionTools.escapeMnemonics(message),
                        SWT.SHEET));
    }
}
