package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** Makes the layer above or below current. */
public final class StepLayerHandler extends MapHandler {
    @Override
    void execute(OpenMap map, ExecutionEvent event) {
        map.session().stepLayer(event.getCommand().getId().equals("org.tilewright.editor.layerAbove") ? 1 : -1);
    }
}
