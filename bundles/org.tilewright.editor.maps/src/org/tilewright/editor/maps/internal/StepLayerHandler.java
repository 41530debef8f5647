package org.tilewright.editor.maps.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;

/** Makes the layer above or below current. */
public final class StepLayerHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.session().layers().step(event.getCommand().getId().equals("org.tilewright.editor.layerAbove") ? 1 : -1);
    }
}
