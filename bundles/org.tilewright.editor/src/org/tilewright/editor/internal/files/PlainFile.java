package org.tilewright.editor.internal.files;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.ui.IEditorInput;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;

/** A file outside any workspace: it has no history and no markers, and its moves are not followed. */
public record PlainFile(Path path, IEditorInput input) implements MapFile {
    @Override
    public void pass(Write write) throws ProblemException {
        write.run();
    }

    @Override
    public boolean mark(List<Problem> problems, Severity severity) {
        return false;
    }

    @Override
    public Subscription watch(Listener listener) {
        return () -> {};
    }
}
