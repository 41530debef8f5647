package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.internal.stamps.StampTurn;

/** Mirrors or turns the stamp. Its declaration names the way, after the class and a colon. */
public final class TurnStampHandler extends MapHandler implements IExecutableExtension {
    private StampTurn turn = StampTurn.RIGHT;

    @Override
    public void setInitializationData(IConfigurationElement element, String attribute, Object data) {
        turn = StampTurn.valueOf((String) data);
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        turn.applyTo(map.session());
    }
}
