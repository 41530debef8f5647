package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.selecting.SelectionEdits;

/** Drops the drag or the slow work that is under way, or else the selection. */
public final class CancelHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        if (map.session().cancel()) {
            return;
        }
        if (map.session().isOnObjects()) {
            new ObjectCommands(map.session()).selectNone();
        } else {
            SelectionEdits.selectNone(map.session());
        }
    }
}
