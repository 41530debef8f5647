package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.overlays.internal.frames.FrameLog;

/** Freezes the inspector on the last frame, or lets it go on, without the pointer having to move. */
public final class FreezeHandler extends MapHandler {
    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        FrameLog frames = map.stage().frames();
        frames.setFrozen(!frames.isFrozen());
    }
}
