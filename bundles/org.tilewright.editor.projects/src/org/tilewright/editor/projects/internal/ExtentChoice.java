package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.project.internal.search.Scopes;

/** A choice of how far around the file in front to look. */
final class ExtentChoice {
    private static final List<Scopes.Extent> EXTENTS = List.of(Scopes.Extent.values());

    private final IWorkbenchWindow window;
    private final Combo combo;

    ExtentChoice(Composite parent, IWorkbenchWindow window, Scopes.Extent first) {
        this.window = window;
        combo = new Combo(parent, SWT.READ_ONLY);
        EXTENTS.forEach(extent -> combo.add(labelOf(extent)));
        combo.select(EXTENTS.indexOf(first));
    }

    /** Runs work on those files, with progress. Empty if it was cancelled, or if it failed, which is shown. */
    <T> Optional<T> run(String task, Work<T> work) {
        Scopes.Extent extent = EXTENTS.get(combo.getSelectionIndex());
        Scopes scopes = Services.get(Scopes.class);
        Optional<Path> front =
                Front.path(window).or(() -> ProjectChoice.active(window)).map(Documents::locate);
        if (front.isEmpty()) {
            MessageDialog.openInformation(window.getShell(), task, "Open a map or a project first.");
        }
        return front.flatMap(file -> Waiting.forResult(
                "Cannot " + task,
                file,
                task,
                progress -> work.run(scopes.filesAround(file, extent), file.resolveSibling(""), progress)));
    }

    private static String labelOf(Scopes.Extent extent) {
        return switch (extent) {
            case FILE -> "This file";
            case FOLDER -> "Its folder";
            case WORLD -> "Its world";
            case PROJECT -> "The project";
        };
    }

    /** {@code folder} is where the paths start that the user has typed. */
    interface Work<T> {
        T run(List<Path> files, Path folder, Progress progress) throws ProblemException;
    }
}
