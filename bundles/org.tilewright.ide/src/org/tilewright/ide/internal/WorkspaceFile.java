package org.tilewright.ide.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;

/** A map's file in the workspace. */
record WorkspaceFile(IFile resource, Path path) implements MapFile {
    /** Empty if the file's project is gone, or is not on a local disk. */
    static Optional<WorkspaceFile> of(IFile resource) {
        return Optional.ofNullable(resource.getLocation())
                .map(location -> new WorkspaceFile(resource, location.toPath()));
    }

    @Override
    public IEditorInput input() {
        return new FileEditorInput(resource);
    }

    @Override
    public void pass(Write write) throws ProblemException {
        WorkspaceWriter.write(this, write);
    }

    @Override
    public boolean mark(List<Problem> problems, Severity severity) {
        return ProblemMarkers.replace(this, problems, severity);
    }

    @Override
    public Subscription watch(Listener listener) {
        IWorkspace workspace = resource.getWorkspace();
        FileWatcher watcher = new FileWatcher(this, listener);
        workspace.addResourceChangeListener(watcher, IResourceChangeEvent.POST_CHANGE);
        return () -> workspace.removeResourceChangeListener(watcher);
    }
}
