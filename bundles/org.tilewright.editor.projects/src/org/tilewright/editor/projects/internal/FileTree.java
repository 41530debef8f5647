package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.formats.Formats;
import org.tilewright.model.internal.FolderWatcher;

/** The files in a project's folders. A folder is listed on a worker when it is first unfolded, and again when it changes. */
final class FileTree implements ITreeContentProvider {

    private final TreeViewer viewer;
    private final DisplayOwner ui;
    private final ProjectFiles files = new ProjectFiles(Services.get(Formats.class));
    private final Map<Path, List<ProjectFiles.Entry>> listed = new ConcurrentHashMap<>();
    private final Job listing = Job.createSystem("Listing the project's files", monitor -> {
        list();
    });

    FileTree(TreeViewer viewer) {
        this.viewer = viewer;
        ui = new DisplayOwner(viewer.getControl().getDisplay());
        Widgets.own(
                viewer.getControl(),
                FolderWatcher.SHARED.watch(
                        () -> listed.keySet().stream().map(FileTree::anyFileIn).toList(), listing::schedule));
    }

    @Override
    public void inputChanged(Viewer changed, @Nullable Object old, @Nullable Object next) {
        listed.clear();
    }

    /** The input is the project's folders. If there is just one, its files are at the top. */
    @Override
    public Object[] getElements(Object input) {
        Object[] folders = ((List<?>) input)
                .stream()
                        .map(folder -> ProjectFiles.Entry.folder((Path) folder))
                        .toArray();
        return folders.length == 1 ? getChildren(folders[0]) : folders;
    }

    @Override
    public Object[] getChildren(Object element) {
        Path folder = ((ProjectFiles.Entry) element).path();
        if (hasChildren(element) && listed.putIfAbsent(folder, List.of()) == null) {
            FolderWatcher.SHARED.include(anyFileIn(folder));
            listing.schedule();
        }
        return listed.getOrDefault(folder, List.of()).toArray();
    }

    @Override
    public @Nullable Object getParent(Object element) {
        return null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return element instanceof ProjectFiles.Entry entry && entry.kind() == ProjectFiles.Kind.FOLDER;
    }

    private static Path anyFileIn(Path folder) {
        return folder.resolve("any");
    }

    private void list() {
        for (Path folder : List.copyOf(listed.keySet())) {
            List<ProjectFiles.Entry> entries = files.in(folder);
            List<ProjectFiles.Entry> before = listed.replace(folder, entries);
            if (before != null && !before.equals(entries)) {
                ui.execute(() -> {
                    if (!viewer.getControl().isDisposed()) {
                        viewer.refresh();
                        if (before.isEmpty()) {
                            viewer.setExpandedState(ProjectFiles.Entry.folder(folder), true);
                        }
                    }
                });
            }
        }
    }
}
