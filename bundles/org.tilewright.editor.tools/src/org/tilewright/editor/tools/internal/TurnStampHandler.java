package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.tools.internal.stamps.StampTurn;

/** Mirrors or turns the stamp.  */
public final class TurnStampHandler extends ActionHandler<StampTurn> {
    public TurnStampHandler() {
        super(StampTurn.class);
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        action().applyTo(map.session());
    }
}
