package org.tilewright.editor.internal.commands;

import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.WorkbenchCommands;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.Tools;

/** Activates the tool that the command's parameter names. */
public final class SelectToolHandler extends StageHandler implements IElementUpdater {
    static final String COMMAND = "org.tilewright.editor.selectTool";
    static final String TOOL = "org.tilewright.editor.tool";
    private static final String KEYS_CONTEXT = "org.tilewright.editor.context";

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(inFront()
                .flatMap(stage -> stage.session().tool())
                .filter(tool -> tool.id().equals(parameters.get(TOOL)))
                .isPresent());
        showKeys(element, String.valueOf(parameters.get(TOOL)));
    }

    /** While the keys rest, as under a dialog or in a text field, the tooltip keeps the last ones. */
    private static void showKeys(UIElement element, String toolId) {
        if (Services.get(IContextService.class).getActiveContextIds().contains(KEYS_CONTEXT)) {
            String keys = WorkbenchCommands.keysOf(ParameterizedCommand.generateCommand(
                    WorkbenchCommands.withId(COMMAND).getCommand(), Map.of(TOOL, toolId)));
            Services.get(Tools.class).all().stream()
                    .filter(tool -> tool.id().equals(toolId))
                    .forEach(tool -> element.setTooltip(tool.name() + (keys.isEmpty() ? "" : " (" + keys + ")")));
        }
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        if (!RadioItems.isSwitchedOff(event)) {
            stage.session().selectTool(event.getParameter(TOOL));
        }
    }
}
