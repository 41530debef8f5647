package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.objects.Arranging;

/** Lines the selected objects up. */
public final class AlignHandler extends StageActionHandler<Arranging.Alignment> {
    public AlignHandler() {
        super(Arranging.Alignment.class);
    }

    @Override
    protected boolean appliesTo(MapStage stage) {
        return stage.session().isOnObjects();
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        new Arranging(stage.session()).align(action());
    }
}
