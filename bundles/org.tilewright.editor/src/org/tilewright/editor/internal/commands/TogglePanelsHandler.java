package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Gives the documents the whole window, or brings the views back. */
public final class TogglePanelsHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        IEditorPart front = HandlerUtil.getActiveEditor(event);
        if (front != null) {
            IWorkbenchPage page = front.getSite().getPage();
            page.activate(front);
            page.toggleZoom(page.getReference(front));
        }
        return null;
    }
}
