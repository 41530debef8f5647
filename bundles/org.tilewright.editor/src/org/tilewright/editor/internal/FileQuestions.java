package org.tilewright.editor.internal;

import java.nio.file.Path;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ISaveablePart2;

/** What the user is asked before one version of a file takes the place of another. Return and Esc lose nothing. */
public final class FileQuestions {
    private FileQuestions() {}

    public static boolean mayReload(FileEditor editor) {
        return !editor.hasEdits()
                || ask(
                        editor.getSite().getShell(),
                        "Reload",
                        "Load " + editor.getTitle() + " again, and lose your unsaved changes?",
                        "&Keep My Changes",
                        "&Load Again");
    }

    static boolean mayOverwrite(Shell parent, Path file) {
        return ask(
                parent,
                "Newer File",
                "Another program has changed " + file.getFileName()
                        + " since it was loaded here. Replace that version with yours?\n\nTo keep both, cancel and use Save As.",
                "Cancel",
                "&Replace");
    }

    static boolean mayOverwriteExport(Shell parent, Path file) {
        return ask(
                parent,
                "Newer File",
                "Another program has changed " + file.getFileName() + ". Replace that version with this export?",
                "Cancel",
                "&Replace");
    }

    /** For {@link ISaveablePart2#promptToSaveOnClose}. */
    static int askToSave(FileEditor editor) {
        if (!editor.isDirty()) {
            return ISaveablePart2.NO;
        }
        editor.getSite().getPage().bringToTop(editor);
        String question = "Save the changes to " + editor.getTitle() + " before closing it?";
        int button = Questions.ask(
                editor.getSite().getShell(), "Unsaved Changes", question, "&Save", "Do&n't Save", "Cancel");
        return switch (button) {
            case 0 -> ISaveablePart2.YES;
            case 1 -> ISaveablePart2.NO;
            default -> ISaveablePart2.CANCEL;
        };
    }

    static boolean mayLoadChanged(FileEditor editor) {
        editor.getSite().getPage().bringToTop(editor);
        return ask(
                editor.getSite().getShell(),
                "File Changed",
                editor.getTitle() + " has changed outside this editor. Load it again, and lose your unsaved changes?",
                "&Keep My Changes",
                "&Load Again");
    }

    private static boolean ask(Shell parent, String title, String question, String no, String yes) {
        return Questions.ask(parent, title, question, no, yes) == 1;
    }
}
