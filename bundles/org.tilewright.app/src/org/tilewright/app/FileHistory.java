package org.tilewright.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.internal.RecentFiles;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;

/** The files that were opened lately, which is stored, and those whose tabs were closed since the start. UI thread only. */
final class FileHistory implements IPartListener2 {
    private static final String RECENT = "recentFiles";

    private final IWorkbenchPage page;
    private RecentFiles closed = RecentFiles.NONE;

    private FileHistory(IWorkbenchPage page) {
        this.page = page;
    }

    static void keepFor(IWorkbenchWindow window) {
        FileHistory history = new FileHistory(window.getActivePage());
        window.getShell().setData(FileHistory.class.getName(), history);
        window.getPartService().addPartListener(history);
    }

    static FileHistory of(IWorkbenchWindow window) {
        return (FileHistory) window.getShell().getData(FileHistory.class.getName());
    }

    static List<Path> recent() {
        return RecentFiles.parse(EditorApplication.STORED.get(RECENT)).existing();
    }

    static void clearRecent() {
        EditorApplication.STORED.put(RECENT, RecentFiles.NONE.text());
    }

    Optional<Path> lastClosed() {
        return closed.existing().stream()
                .filter(file -> page.findEditor(MapFiles.ofWorkbench().at(file).input()) == null)
                .findFirst();
    }

    @Override
    public void partOpened(IWorkbenchPartReference part) {
        fileOf(part).ifPresent(FileHistory::remember);
    }

    @Override
    public void partInputChanged(IWorkbenchPartReference part) {
        partOpened(part);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        fileOf(part).ifPresent(file -> {
            closed = closed.with(file);
            remember(file);
        });
    }

    private static void remember(Path file) {
        if (Files.exists(file)) {
            EditorApplication.STORED.put(
                    RECENT,
                    RecentFiles.parse(EditorApplication.STORED.get(RECENT))
                            .with(file)
                            .text());
        }
    }

    private static Optional<Path> fileOf(IWorkbenchPartReference part) {
        return part.getPart(false) instanceof IEditorPart editor
                ? MapFiles.ofWorkbench().of(editor.getEditorInput()).map(MapFile::path)
                : Optional.empty();
    }
}
