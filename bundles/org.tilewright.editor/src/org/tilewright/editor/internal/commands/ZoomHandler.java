package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** The zoom commands. */
public final class ZoomHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        switch (event.getCommand().getId()) {
            case "org.tilewright.editor.zoomIn" -> map.stage().pointer().zoomBy(1);
            case "org.tilewright.editor.zoomOut" -> map.stage().pointer().zoomBy(-1);
            case "org.tilewright.editor.zoomActual" -> map.stage().pointer().zoomTo(1);
            default -> map.stage().viewport().fit();
        }
    }
}
