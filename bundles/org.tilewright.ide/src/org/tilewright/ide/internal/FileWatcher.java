package org.tilewright.ide.internal;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.tilewright.editor.internal.files.MapFile;

/** Picks what becomes of one file out of the workspace's changes, wherever the file goes. */
final class FileWatcher implements IResourceChangeListener {
    private final MapFile.Listener listener;
    private WorkspaceFile file;

    FileWatcher(WorkspaceFile file, MapFile.Listener listener) {
        this.file = file;
        this.listener = listener;
    }

    @Override
    public void resourceChanged(IResourceChangeEvent event) {
        IFile resource = file.resource();
        IResourceDelta delta = event.getDelta().findMember(resource.getFullPath());
        if (delta != null && has(delta, IResourceDelta.MOVED_TO) && !resource.exists()) {
            resource = resource.getWorkspace().getRoot().getFile(delta.getMovedToPath());
            delta = event.getDelta().findMember(resource.getFullPath());
        }
        // Even with no delta, since a project that moves on disk keeps its place in the workspace.
        WorkspaceFile.of(resource).filter(now -> !now.equals(file)).ifPresent(now -> {
            file = now;
            listener.moved(now);
        });
        if (delta == null) {
            return;
        }
        if (delta.getKind() == IResourceDelta.REMOVED) {
            listener.deleted();
        } else if (hasNewContent(delta)) {
            listener.changed();
        }
    }

    private static boolean hasNewContent(IResourceDelta delta) {
        return has(delta, IResourceDelta.CONTENT)
                || (delta.getKind() == IResourceDelta.ADDED && !has(delta, IResourceDelta.MOVED_FROM));
    }

    private static boolean has(IResourceDelta delta, int flag) {
        return (delta.getFlags() & flag) != 0;
    }
}
