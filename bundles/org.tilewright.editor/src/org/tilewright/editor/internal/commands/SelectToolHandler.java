package org.tilewright.editor.internal.commands;

import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.OpenMap;

/** Activates the tool that the command's parameter names. */
public final class SelectToolHandler extends MapHandler implements IElementUpdater {
    static final String COMMAND = "org.tilewright.editor.selectTool";
    static final String TOOL = "org.tilewright.editor.tool";

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(activeMap()
                .flatMap(map -> map.session().tool())
                .filter(tool -> tool.id().equals(parameters.get(TOOL)))
                .isPresent());
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        if (!RadioItems.isSwitchedOff(event)) {
            map.session().selectTool(event.getParameter(TOOL));
        }
    }
}
