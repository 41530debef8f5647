package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.files.MapFiles;

/** The editors that show any of some files. Use it on the UI thread. */
final class OpenEditors {
    private final IWorkbenchPage page;
    private final List<Path> files;

    OpenEditors(IWorkbenchPage page, List<Path> among) {
        this.page = page;
        files = among.stream().filter(file -> editorOf(file) != null).toList();
    }

    /** In any window. */
    static List<MapEditor> showing(MapDocument document) {
        return Arrays.stream(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Arrays.stream(window.getPages()))
                .flatMap(page -> Arrays.stream(page.getEditorReferences()))
                .map(reference -> reference.getEditor(false))
                .filter(MapEditor.class::isInstance)
                .map(MapEditor.class::cast)
                .filter(editor -> editor.map()
                        .filter(map -> map.document().equals(document))
                        .isPresent())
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
        return page.findEditor(MapFiles.ofWorkbench().at(file).input());
    }
}
