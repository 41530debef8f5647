package org.tilewright.editor.internal.commands;

import java.util.Map;
import java.util.Objects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.preferences.Preferences;

/** Prefers the renderer that the command's parameter names, on every canvas. Without one, the editor chooses. */
public final class SelectRendererHandler extends AbstractHandler implements IElementUpdater {
    static final String COMMAND = "org.tilewright.editor.selectRenderer";
    static final String RENDERER = "org.tilewright.editor.renderer";

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        if (!RadioItems.isSwitchedOff(event)) {
            Preferences.setRenderer(Objects.toString(event.getParameter(RENDERER), ""));
            Services.get(ICommandService.class).refreshElements(COMMAND, null);
        }
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(Preferences.renderer().equals(Objects.toString(parameters.get(RENDERER), "")));
    }
}
