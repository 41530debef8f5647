package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;

/** Takes the place of the platform's Save, which blocks the window until the file is written. */
public final class SaveHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        map.saver().save();
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        return map.document().isDirty() || map.document().knownFile().isMissing();
    }
}
