package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editor.internal.commands.StageHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;

/** Puts the place of the cell under the pointer on the clipboard, as text. */
public final class CopyPositionHandler extends StageHandler {
    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        stage.session().pointer().map(cell -> cell.x() + ", " + cell.y()).ifPresent(text -> {
            Clipboard clipboard = new Clipboard(Display.getCurrent());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
            stage.notices().post(Notice.message("Copied " + text));
        });
    }
}
