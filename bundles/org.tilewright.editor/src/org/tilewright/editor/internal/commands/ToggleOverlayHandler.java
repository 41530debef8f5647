package org.tilewright.editor.internal.commands;

import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.OverlayChoices;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.MapStage;

/** Switches the overlay that the command's parameter names, on every canvas. */
public final class ToggleOverlayHandler extends StageHandler implements IElementUpdater {
    static final String COMMAND = "org.tilewright.editor.toggleOverlay";
    static final String OVERLAY = "org.tilewright.editor.overlay";

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        String id = event.getParameter(OVERLAY);
        OverlayChoices.setShown(id, !OverlayChoices.restored().isShown(id));
        Services.get(ICommandService.class).refreshElements(COMMAND, null);
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(OverlayChoices.restored().isShown(String.valueOf(parameters.get(OVERLAY))));
    }
}
