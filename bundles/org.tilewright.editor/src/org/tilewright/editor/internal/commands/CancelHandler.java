package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** Drops a fill that is still being worked out, and its preview. */
public final class CancelHandler extends MapHandler {
    @Override
    void execute(OpenMap map, ExecutionEvent event) {
        map.session().proposals().cancel();
    }
}
