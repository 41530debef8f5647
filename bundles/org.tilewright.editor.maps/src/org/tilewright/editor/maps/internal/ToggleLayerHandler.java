package org.tilewright.editor.maps.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;

/** Hides or shows the current layer. */
public final class ToggleLayerHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.session().layer().ifPresent(layer -> {
            boolean show = !map.session().map().layer(layer.id()).info().visible();
            map.session().edit(show ? "Show Layer" : "Hide Layer", edit -> edit.setVisible(layer.id(), show));
        });
    }
}
