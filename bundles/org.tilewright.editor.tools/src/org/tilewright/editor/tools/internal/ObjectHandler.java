package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.OutlineDrawing;

/** The commands that act on the selected objects. */
public final class ObjectHandler extends StageActionHandler<ObjectHandler.Action> {
    enum Action {
        DUPLICATE,
        SNAP,
        OPEN_OR_CLOSE,
        END_LINE,
        DROP_POINT
    }

    public ObjectHandler() {
        super(Action.class);
    }

    @Override
    protected boolean appliesTo(MapStage stage) {
        return stage.session().isOnObjects();
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        EditSession session = stage.session();
        switch (action()) {
            case DUPLICATE -> new ObjectCommands(session).duplicate();
            case SNAP -> new Arranging(session).snapToGrid();
            case OPEN_OR_CLOSE -> new ObjectCommands(session).openOrClose();
            case END_LINE -> OutlineDrawing.underWayIn(session).ifPresent(OutlineDrawing::end);
            case DROP_POINT -> OutlineDrawing.underWayIn(session).ifPresent(OutlineDrawing::dropLastPoint);
        }
    }
}
