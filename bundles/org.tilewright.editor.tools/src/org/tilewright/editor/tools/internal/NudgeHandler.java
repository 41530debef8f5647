package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.objects.Arranging;

/** Moves the selected objects by a pixel, or by a cell. */
public final class NudgeHandler extends StageActionHandler<NudgeHandler.Way> {
    enum Way {
        LEFT(-1, 0),
        RIGHT(1, 0),
        UP(0, -1),
        DOWN(0, 1),
        FAR_LEFT(-1, 0),
        FAR_RIGHT(1, 0),
        FAR_UP(0, -1),
        FAR_DOWN(0, 1);

        private final int across;
        private final int down;

        Way(int across, int down) {
            this.across = across;
            this.down = down;
        }
    }

    public NudgeHandler() {
        super(Way.class);
    }

    @Override
    protected boolean appliesTo(MapStage stage) {
        return stage.session().isOnObjects();
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        new Arranging(stage.session())
                .nudge(action().across, action().down, action().name().startsWith("FAR"));
    }
}
