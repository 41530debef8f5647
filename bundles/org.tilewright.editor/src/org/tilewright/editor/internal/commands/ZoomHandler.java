package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** The zoom commands. */
public final class ZoomHandler extends MapHandler {
    @Override
    void execute(OpenMap map, ExecutionEvent event) {
        switch (event.getCommand().getId()) {
            case "org.tilewright.editor.zoomIn" -> map.stage().zoomBy(1);
            case "org.tilewright.editor.zoomOut" -> map.stage().zoomBy(-1);
            case "org.tilewright.editor.zoomActual" -> map.stage().zoomToActualSize();
            default -> map.stage().viewport().fit();
        }
    }
}
