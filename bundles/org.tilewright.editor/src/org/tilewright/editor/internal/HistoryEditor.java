package org.tilewright.editor.internal;

import java.util.Optional;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;

/** An editor that Undo, Redo and the History view act on. It fires a property change when it gets another history. */
public interface HistoryEditor extends IEditorPart {
    /** That of the editor in front. */
    static Optional<History> activeHistory(@Nullable IWorkbenchWindow window) {
        IWorkbenchPage page = window == null ? null : window.getActivePage();
        return historyOf(page == null ? null : page.getActiveEditor());
    }

    static Optional<History> historyOf(@Nullable IEditorPart part) {
        return part instanceof HistoryEditor editor ? editor.history() : Optional.empty();
    }

    /** Empty while its file is being read. */
    Optional<History> history();
}
