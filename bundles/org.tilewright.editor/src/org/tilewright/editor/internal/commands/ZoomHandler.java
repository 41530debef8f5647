package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.overlays.MapStage;

/** The zoom commands. */
public final class ZoomHandler extends StageHandler {
    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        switch (event.getCommand().getId()) {
            case "org.tilewright.editor.zoomIn" -> stage.pointer().zoomBy(1);
            case "org.tilewright.editor.zoomOut" -> stage.pointer().zoomBy(-1);
            case "org.tilewright.editor.zoomActual" -> stage.pointer().zoomTo(1);
            default -> stage.viewport().fit();
        }
    }
}
