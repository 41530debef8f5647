package org.tilewright.app;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Reports;
import org.tilewright.formats.ProblemException;

/** The commands that only the standalone window has. */
public final class WindowHandler extends AbstractHandler {
    static final String OPEN_EXAMPLE = "org.tilewright.app.openExample";

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        IWorkbenchPage page = window.getActivePage();
        switch (event.getCommand().getId()) {
            case OPEN_EXAMPLE -> openExample(page);
            case "org.tilewright.app.reopenClosed" ->
                FileHistory.of(window).lastClosed().ifPresent(file -> MapEditors.open(page, file));
            default -> page.resetPerspective();
        }
        return null;
    }

    private static void openExample(IWorkbenchPage page) {
        try {
            MapEditors.open(page, Example.writableCopy());
        } catch (ProblemException failure) {
            Reports.showError("Cannot Copy the Example", failure.problem().file(), failure);
        }
    }
}
