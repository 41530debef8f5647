package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.frames.FrameLog;

/** Freezes the inspector on the last frame, or lets it go on, without the pointer having to move. */
public final class FreezeHandler extends StageHandler {
    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        FrameLog frames = stage.frames();
        frames.setFrozen(!frames.isFrozen());
    }
}
