package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.overlays.Notice;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.Stacking;

/** Raises or lowers the selected objects. */
public final class RestackHandler extends ActionHandler<Stacking> {
    public RestackHandler() {
        super(Stacking.class);
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        return map.session().isOnObjects();
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        if (!new ObjectCommands(map.session()).restack(action())) {
            map.stage()
                    .notices()
                    .post(
                            Notice.message(
                                    "This layer is drawn from the top down. For its list's order to show, set its Draw order to Manual."));
        }
    }
}
