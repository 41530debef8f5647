package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.internal.selecting.SelectionEdits;

/** Drops the drag or the slow work that is under way, or else the selection. */
public final class CancelHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        if (!map.session().cancel()) {
            SelectionEdits.selectNone(map.session());
        }
    }
}
