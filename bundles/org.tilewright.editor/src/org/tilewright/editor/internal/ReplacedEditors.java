package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.files.MapFiles;

/** The editors of those files that an import replaces. Use it on the UI thread. */
final class ReplacedEditors {
    private final IWorkbenchPage page;
    private final List<Path> files;

    ReplacedEditors(IWorkbenchPage page, List<Path> among) {
        this.page = page;
        files = among.stream().filter(file -> editorOf(file) != null).toList();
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
        return page.findEditor(MapFiles.ofWorkbench().at(file).input());
    }
}
