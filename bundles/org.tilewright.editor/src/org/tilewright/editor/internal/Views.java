package org.tilewright.editor.internal;

import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.tilewright.editor.MapEditors;

/** Opens views. */
public final class Views {
    private Views() {}

    /** Without taking the focus. */
    public static void reveal(IWorkbenchPage page, String id) {
        show(page, id, IWorkbenchPage.VIEW_VISIBLE);
    }

    public static Optional<IViewPart> activate(IWorkbenchPage page, String id) {
        return show(page, id, IWorkbenchPage.VIEW_ACTIVATE);
    }

    /** Opens a row of the selected objects for typing, once the event at hand is over. The editor gets the focus back. */
    public static void editProperty(IWorkbenchPage page, String label) {
        Display.getCurrent().asyncExec(() -> {
            if (activate(page, MapEditors.PROPERTIES_VIEW_ID).orElse(null) instanceof RowEditing view) {
                view.editObjectRow(label);
            }
        });
    }

    private static Optional<IViewPart> show(IWorkbenchPage page, String id, int mode) {
        try {
            return Optional.ofNullable(page.showView(id, null, mode));
        } catch (PartInitException failure) {
            ILog.get().log(failure.getStatus());
            return Optional.empty();
        }
    }

    /** The Properties view, which another bundle has. */
    public interface RowEditing {
        void editObjectRow(String label);
    }
}
