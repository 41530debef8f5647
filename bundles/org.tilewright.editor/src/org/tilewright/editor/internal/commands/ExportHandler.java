package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** The export commands. */
public final class ExportHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        switch (event.getCommand().getId()) {
            case "org.tilewright.editor.exportAs" -> map.exporting().exportAs();
            case "org.tilewright.editor.exportImage" -> map.exporting().exportAsImage();
            default -> map.exporting().export();
        }
    }
}
