package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.objects.Arranging;
import org.tilewright.tools.internal.stamps.StampTurn;

/** Mirrors or turns the selected objects, or the stamp if the tool uses one.  */
public final class TurnStampHandler extends StageActionHandler<StampTurn> {
    public TurnStampHandler() {
        super(StampTurn.class);
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        EditSession session = stage.session();
        if (!session.isOnObjects() || session.tool().filter(Tool::usesStamp).isPresent()) {
            action().applyTo(session);
            return;
        }
        Arranging objects = new Arranging(session);
        switch (action()) {
            case FLIP_HORIZONTALLY -> objects.flip(true);
            case FLIP_VERTICALLY -> objects.flip(false);
            case RIGHT -> objects.turn(90);
            case LEFT -> objects.turn(-90);
        }
    }
}
