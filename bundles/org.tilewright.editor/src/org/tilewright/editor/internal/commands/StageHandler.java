package org.tilewright.editor.internal.commands;

import org.tilewright.editor.internal.Front;
import org.tilewright.overlays.MapStage;

/** A command that acts on the stage in front, and is disabled while there is none. */
public abstract class StageHandler extends FrontHandler<MapStage> {
    protected StageHandler() {
        super(Front::stage);
    }
}
