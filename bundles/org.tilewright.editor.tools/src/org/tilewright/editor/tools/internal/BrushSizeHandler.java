package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.internal.painting.Brush;

/** Makes the brush a cell larger or smaller. */
public final class BrushSizeHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        Brush brush = map.session().brush();
        map.session()
                .setBrush(brush.withSize(
                        brush.size() + (event.getCommand().getId().endsWith("Larger") ? 1 : -1)));
    }
}
