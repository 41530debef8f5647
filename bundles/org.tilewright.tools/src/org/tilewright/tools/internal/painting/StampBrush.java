package org.tilewright.tools.internal.painting;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Progress;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;

/** Paints the stamp. Its empty cells leave the layer as it is. A huge one is placed by clicks, on a worker. */
@Component(service = Tool.class)
public final class StampBrush extends BuiltInTool {
    public static final String ID = "org.tilewright.stamp";

    private static final String STEP = "Paint";

    public StampBrush() {
        super("stamp", "Stamp Brush", 100);
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Painter(session).previewAt(cell);
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        if (!session.stamp().isHuge()) {
            return Optional.empty();
        }
        Painter painter = new Painter(session);
        return Optional.of(new Plan(STEP, Plan.Showing.GHOST, (edit, progress) -> painter.dab(edit, cell, progress)));
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        if (session.stamp().isHuge()) {
            return Optional.empty();
        }
        if (session.keys().contains(Modifier.SHIFT)) {
            return Optional.of(new LineDrag(session, start));
        }
        Painter painter = new Painter(session);
        return Optional.of(new Stroke(
                session,
                this,
                STEP,
                start,
                painter.stride(),
                (edit, cell) -> painter.dab(edit, cell, Progress.IGNORED)));
    }
}
