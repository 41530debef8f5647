package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.TileClipboard;

/** The commands that select cells, or act on the selected ones. */
public final class SelectionHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        EditSession session = map.session();
        TileClipboard clipboard = Services.get(TileClipboard.class);
        String id = event.getCommand().getId();
        switch (id.substring(id.lastIndexOf('.') + 1)) {
            case "cut" -> clipboard.cut(session);
            case "copy" -> clipboard.copy(session);
            case "paste" -> clipboard.paste(session);
            case "pasteInPlace" -> clipboard.pasteInPlace(session);
            case "delete" -> SelectionEdits.delete(session);
            case "selectAll" -> SelectionEdits.selectAll(session);
            case "selectNone" -> SelectionEdits.selectNone(session);
            case "invertSelection" -> SelectionEdits.invert(session);
            case "layerViaCopy" -> SelectionEdits.toNewLayer(session, false);
            case "layerViaCut" -> SelectionEdits.toNewLayer(session, true);
            default -> throw new IllegalArgumentException("Not a selection command: " + id);
        }
    }
}
