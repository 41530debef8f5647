package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.Stacking;

/** Raises or lowers the selected objects. */
public final class RestackHandler extends StageActionHandler<Stacking> {
    public RestackHandler() {
        super(Stacking.class);
    }

    @Override
    protected boolean appliesTo(MapStage stage) {
        return stage.session().isOnObjects();
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        if (!new ObjectCommands(stage.session()).restack(action())) {
            stage.notices()
                    .post(
                            Notice.message(
                                    "This layer is drawn from the top down. For its list's order to show, set its Draw order to Manual."));
        }
    }
}
