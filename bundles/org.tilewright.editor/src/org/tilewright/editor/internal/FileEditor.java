package org.tilewright.editor.internal;

import java.util.Optional;
import org.eclipse.ui.IEditorPart;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.internal.files.MapFile;

/** An editor of one file, which a {@link FileFollower} keeps in step with the disk and File > Reload loads again. */
public interface FileEditor extends IEditorPart {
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
