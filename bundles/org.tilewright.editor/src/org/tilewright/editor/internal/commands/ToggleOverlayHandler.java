package org.tilewright.editor.internal.commands;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.Overlays;

/** Switches the overlay that the command's parameter names, on every canvas. */
public final class ToggleOverlayHandler extends AbstractHandler implements IElementUpdater {
    static final String COMMAND = "org.tilewright.editor.toggleOverlay";
    static final String OVERLAY = "org.tilewright.editor.overlay";

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        Services.get(Overlays.class).toggle(event.getParameter(OVERLAY));
        Services.get(ICommandService.class).refreshElements(COMMAND, null);
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(Services.get(Overlays.class).isShown(String.valueOf(parameters.get(OVERLAY))));
    }
}
