package org.tilewright.editor.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.model.Subscription;

/** Keeps an editor in step with what others do to its file. Unsaved work goes only if the user says so. */
final class FileFollower implements MapFile.Listener, Subscription {
    private final MapEditor editor;
    private final Display display;
    private final Subscription watching;
    private boolean closed;

    FileFollower(MapEditor editor, MapFile file) {
        this.editor = editor;
        display = editor.getSite().getShell().getDisplay();
        watching = file.watch(this);
    }

    @Override
    public void moved(MapFile target) {
        // Not behind any dialog, since a save must not go to the old place.
        display.asyncExec(() -> {
            if (!closed) {
                editor.movedTo(target);
            }
        });
    }

    @Override
    public void changed() {
        OneAtATime.run(display, () -> {
            if (!closed && (!editor.isDirty() || mayDiscardEdits())) {
                editor.reload();
            }
        });
    }

    @Override
    public void deleted() {
        OneAtATime.run(display, () -> {
            if (!closed && !editor.isDirty() && !editor.getEditorInput().exists()) {
                editor.getSite().getPage().closeEditor(editor, false);
            }
        });
    }

    @Override
    public void close() {
        closed = true;
        watching.close();
    }

    private boolean mayDiscardEdits() {
        String question = LegacyActionTools.escapeMnemonics(editor.getPartName())
                + " has changed outside this editor. Load it again, and lose your unsaved changes?";
        return MessageDialog.open(
                        MessageDialog.QUESTION,
                        editor.getSite().getShell(),
                        "Map Changed",
                        question,
                        SWT.SHEET,
                        "&Keep My Changes",
                        "&Load Again")
                == 1;
    }
}
