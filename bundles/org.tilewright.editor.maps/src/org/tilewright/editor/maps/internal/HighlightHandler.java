package org.tilewright.editor.maps.internal;

import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;

/** Switches the dimming of the layers that are not current. */
public final class HighlightHandler extends MapHandler implements IElementUpdater {
    private static final String COMMAND = "org.tilewright.editor.highlightLayer";

    /** Brings the check marks up to date. */
    static void refresh(IWorkbenchWindow window) {
        window.getService(ICommandService.class).refreshElements(COMMAND, null);
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.session().layers().setHighlighted(!map.session().layers().isHighlighted());
        refresh(HandlerUtil.getActiveWorkbenchWindow(event));
    }

    @Override
    public void updateElement(UIElement element, @SuppressWarnings("rawtypes") Map parameters) {
        element.setChecked(activeMap()
                .filter(map -> map.session().layers().isHighlighted())
                .isPresent());
    }
}
