package org.tilewright.editor.internal.files;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.ui.IEditorInput;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Problem;
import org.tilewright.model.Subscription;

/** The file behind an editor, and the gate that its saves pass. It need not exist. */
public interface MapFile extends WriteGate {
    Path path();

    IEditorInput input();

    /**
     * Replaces the problems that are listed for the file. Call it on a worker.
     *
     * @return false if there is no such list, so that the caller must show them
     */
    boolean mark(List<Problem> problems, Severity severity);

    /** Tells what a workspace does to the file, on any thread. It goes on after a move. */
    Subscription watch(Listener listener);

    /** Whether the map opened in spite of a problem. */
    enum Severity {
        WARNING,
        ERROR
    }

    /** Hears what becomes of a file. */
    interface Listener {
        void moved(MapFile target);

        /** Perhaps only by a save of ours. */
        void changed();

        void deleted();
    }
}
