package org.tilewright.editor.internal;

import java.util.Optional;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;

/** An editor of one file, which a {@link FileFollower} keeps in step with the disk and File > Reload loads again. */
public interface FileEditor extends IEditorPart {
    /** For {@link #init}. */
    static MapFile fileOf(IEditorInput input) throws PartInitException {
        return MapFiles.ofWorkbench()
                .of(input)
                .orElseThrow(() -> new PartInitException(input.getName() + " is not a file on this computer"));
    }

    /** Empty while the file is being read. Any thread. */
    Optional<KnownFile> knownFile();

    /** Whether loading the file again would lose work. */
    boolean hasEdits();

    /** Drops unsaved changes without asking. */
    void reload();

    void movedTo(MapFile target);

    /** {@link KnownFile#isMissing} may have changed. An editor whose file is missing should count as unsaved. */
    void fileLookedAt();
}
