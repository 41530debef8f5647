package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** Hides or shows the current layer. */
public final class ToggleLayerHandler extends MapHandler {
    @Override
    void execute(OpenMap map, ExecutionEvent event) {
        map.session().layer().ifPresent(layer -> map.session().toggleVisibility(layer.id()));
    }
}
