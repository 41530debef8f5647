package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;

/** Drops a fill that is still being worked out, and its preview. */
public final class CancelHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.session().proposals().cancel();
    }
}
