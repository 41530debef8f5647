package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.overlays.Notice;

/** Puts the place of the cell under the pointer on the clipboard, as text. */
public final class CopyPositionHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.session().pointer().map(cell -> cell.x() + ", " + cell.y()).ifPresent(text -> {
            Clipboard clipboard = new Clipboard(Display.getCurrent());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
            map.stage().notices().post(Notice.message("Copied " + text));
        });
    }
}
