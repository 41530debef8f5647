package org.tilewright.ide.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.URIUtil;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.osgi.service.component.annotations.Component;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.internal.files.PlainFile;

/** Gives maps the IDE's own editor inputs, inside the workspace and outside it. */
@Component(service = MapFiles.class)
public final class WorkspaceFiles implements MapFiles {
    @Override
    public MapFile at(Path path) {
        Path file = Documents.locate(path);
        return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri()))
                .filter(found -> found.getProject().isOpen())
                .findFirst()
                .<MapFile>flatMap(found -> WorkspaceFile.of(found))
                .orElseGet(() -> new PlainFile(
                        file, new FileStoreEditorInput(EFS.getLocalFileSystem().fromLocalFile(file.toFile()))));
    }

    @Override
    public void refreshAround(Path file) {
        try {
            for (IContainer folder : ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findContainersForLocationURI(
                            Documents.locate(file).resolveSibling("").toUri())) {
                folder.refreshLocal(IResource.DEPTH_ONE, null);
            }
        } catch (CoreException failure) {
            ILog.get().warn("Cannot refresh the folder of " + file, failure);
        }
    }

    @Override
    public Optional<MapFile> of(IEditorInput input) {
        if (input instanceof IFileEditorInput resource) {
            return WorkspaceFile.of(resource.getFile()).map(MapFile.class::cast);
        }
        if (input instanceof IURIEditorInput outside
                && EFS.SCHEME_FILE.equals(outside.getURI().getScheme())) {
            return Optional.of(new PlainFile(URIUtil.toPath(outside.getURI()).toPath(), input));
        }
        return Optional.empty();
    }

    @Override
    public Optional<Path> folderOf(IStructuredSelection selection) {
        return Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IResource.class))
                .map(resource -> resource.getType() == IResource.FILE ? resource.getParent() : resource)
                .map(IResource::getLocation)
                .map(IPath::toPath);
    }
}
