package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.selecting.SelectionEdits;

/** Drops the drag or the slow work that is under way, or else the selection. */
public final class CancelHandler extends StageHandler {
    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        if (stage.session().cancel()) {
            return;
        }
        if (stage.session().isOnObjects()) {
            new ObjectCommands(stage.session()).selectNone();
        } else {
            SelectionEdits.selectNone(stage.session());
        }
    }
}
