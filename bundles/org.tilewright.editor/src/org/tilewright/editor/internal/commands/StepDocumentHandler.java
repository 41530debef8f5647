package org.tilewright.editor.internal.commands;

import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Brings the next or the previous tab to the front, going round at the ends. */
public final class StepDocumentHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        IEditorPart front = HandlerUtil.getActiveEditor(event);
        if (front != null) {
            IWorkbenchPage page = front.getSite().getPage();
            List<IEditorReference> tabs = List.of(page.getEditorReferences());
            int step = event.getCommand().getId().equals("org.tilewright.editor.nextDocument") ? 1 : -1;
            page.activate(tabs.get(Math.floorMod(tabs.indexOf(page.getReference(front)) + step, tabs.size()))
                    .getEditor(true));
        }
        return null;
    }
}
