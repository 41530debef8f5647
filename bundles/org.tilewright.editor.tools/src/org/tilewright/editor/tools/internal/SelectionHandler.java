package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.commands.StageHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.ObjectClipboard;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.selecting.SelectionEdits;
import org.tilewright.tools.internal.stamps.TileClipboard;

/** The commands that select cells or objects, or act on the selected ones. */
public final class SelectionHandler extends StageHandler {
    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        String id = event.getCommand().getId();
        String command = id.substring(id.lastIndexOf('.') + 1);
        if (stage.session().isOnObjects()) {
            onObjects(stage.session(), command);
        } else {
            onCells(stage.session(), command);
        }
    }

    private static void onObjects(EditSession session, String command) {
        ObjectClipboard clipboard = Services.get(ObjectClipboard.class);
        ObjectCommands commands = new ObjectCommands(session);
        switch (command) {
            case "cut" -> clipboard.cut(session);
            case "copy" -> clipboard.copy(session);
            case "paste", "pasteInPlace" -> clipboard.paste(session, command.equals("pasteInPlace"));
            case "delete" -> commands.delete();
            case "selectAll" -> commands.selectAll();
            case "selectNone" -> commands.selectNone();
            case "invertSelection" -> commands.invert();
            case "layerViaCopy", "layerViaCut" -> commands.toNewLayer(command.equals("layerViaCut"));
            default -> throw new IllegalArgumentException("Not a selection command: " + command);
        }
    }

    private static void onCells(EditSession session, String command) {
        TileClipboard clipboard = Services.get(TileClipboard.class);
        switch (command) {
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
            default -> throw new IllegalArgumentException("Not a selection command: " + command);
        }
    }
}
