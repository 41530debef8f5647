package org.tilewright.tools.internal.selecting;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;

/** Drags the selection from anywhere. */
@Component(service = Tool.class)
public final class MoveTool extends BuiltInTool {
    public MoveTool() {
        super("move", "Move Selection", 460);
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return Optional.of("Select the cells to move first")
                .filter(text -> session.selection().cells().isEmpty());
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of(MoveDrag.HINT);
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return Preview.NONE;
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        return Optional.of(new MoveDrag(session, start, Optional.empty()));
    }
}
