package org.tilewright.editor.properties.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.commands.StageHandler;
import org.tilewright.overlays.MapStage;

/** Opens the name of the selected objects for typing. */
public final class RenameHandler extends StageHandler {
    @Override
    protected boolean appliesTo(MapStage stage) {
        return !stage.session().objects().ids().isEmpty();
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        Views.editProperty(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage(), "Name");
    }
}
