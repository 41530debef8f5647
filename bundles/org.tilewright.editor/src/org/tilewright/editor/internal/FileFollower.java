package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.FolderWatcher;

/** Keeps an editor in step with what others do to its file. Unsaved work goes only if the user says so. */
final class FileFollower implements MapFile.Listener, Subscription {
    private static final FolderWatcher FOLDERS = new FolderWatcher();

    private final FileEditor editor;
    private final Display display;
    private final Job look = Job.createSystem("Looking for a changed file", monitor -> {
        look();
    });
    private final List<Subscription> watches;
    private volatile Path path;
    private boolean closed;

    FileFollower(FileEditor editor, MapFile file) {
        this.editor = editor;
        display = editor.getSite().getShell().getDisplay();
        path = file.path();
        watches = List.of(file.watch(this), FOLDERS.watch(() -> List.of(path), this::changed));
    }

    @Override
    public void moved(MapFile target) {
        path = target.path();
        FOLDERS.include(path);
        // Not behind any dialog, since a save must not go to the old place.
        display.asyncExec(() -> {
            if (!closed) {
                editor.movedTo(target);
                changed();
            }
        });
    }

    /** Also call this once the editor has loaded its file, which may have changed meanwhile. */
    @Override
    public void changed() {
        look.schedule();
    }

    @Override
    public void deleted() {
        OneAtATime.afterDialogs(display, () -> {
            if (!closed && !editor.hasEdits() && !editor.getEditorInput().exists()) {
                editor.getSite().getPage().closeEditor(editor, false);
            }
        });
    }

    @Override
    public void close() {
        closed = true;
        watches.forEach(Subscription::close);
    }

    private void look() {
        editor.knownFile().ifPresent(known -> {
            boolean changed = known.hasNewVersion();
            if (display.isDisposed()) {
                return;
            }
            display.asyncExec(() -> {
                if (!closed) {
                    editor.fileLookedAt();
                }
            });
            if (changed) {
                OneAtATime.afterDialogs(display, () -> offerReload(known));
            }
        });
    }

    private void offerReload(KnownFile changed) {
        if (!closed
                && editor.knownFile().equals(Optional.of(changed))
                && (!editor.hasEdits() || FileQuestions.mayLoadChanged(editor))) {
            editor.reload();
        }
    }
}
