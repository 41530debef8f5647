package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.editor.MapEditors;

/** The editors that show any of some files. Use it on the UI thread. */
final class OpenEditors {
    private final IWorkbenchPage page;
    private final List<Path> files;

    OpenEditors(IWorkbenchPage page, List<Path> among) {
        this.page = page;
        files = among.stream()
                .filter(file -> page.findEditor(new MapFileInput(file)) != null)
                .toList();
    }

    boolean isEmpty() {
        return files.isEmpty();
    }

    List<Path> unsaved() {
        return files.stream().filter(file -> editorOf(file).isDirty()).toList();
    }

    /** Drops unsaved changes. All are closed first, since a tileset is read again only when no map holds it. */
    void reload() {
        files.forEach(file -> page.closeEditor(editorOf(file), false));
        files.forEach(file -> MapEditors.open(page, file));
    }

    private IEditorPart editorOf(Path file) {
        return page.findEditor(new MapFileInput(file));
    }
}
