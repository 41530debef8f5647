package org.tilewright.editor.internal.files;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PlatformUI;

/** Translates between paths and editor inputs. A workbench that has a workspace publishes one as a service. */
public interface MapFiles {
    static MapFiles ofWorkbench() {
        return Objects.requireNonNullElseGet(PlatformUI.getWorkbench().getService(MapFiles.class), PlainFiles::new);
    }

    MapFile at(Path path);

    /** Empty if the input is not a file on this machine. */
    Optional<MapFile> of(IEditorInput input);

    /** Tells a workspace that files were written beside {@code file}. Call it on a worker. */
    default void refreshAround(Path file) {}

    /** The folder that is selected in a workspace, or that of the selected file. */
    default Optional<Path> folderOf(IStructuredSelection selection) {
        return Optional.empty();
    }
}
