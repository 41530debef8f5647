package org.tilewright.tools.internal.painting;

import java.util.Optional;
import org.tilewright.model.Grid;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.internal.Drag;

/**
 * Draws a line, by a drag or by a click at each end. While Shift is held, each line starts the next. With Ctrl held at
 * the start, it draws a circle around that cell.
 */
final class LineDrag extends Drag {

    private final boolean circle;
    private final Stage stage;
    private boolean givenUp;

    LineDrag(EditSession session, TilePoint start) {
        this(session, start, session.keys().contains(Modifier.CONTROL), Stage.PRESSED);
    }

    private LineDrag(EditSession session, TilePoint start, boolean circle, Stage stage) {
        super(session, start);
        this.circle = circle;
        this.stage = stage;
    }

    @Override
    public void drag(TilePoint cell) {
        super.drag(cell);
        givenUp |= stage == Stage.CHAINED && !holds(Modifier.SHIFT);
    }

    @Override
    public Optional<Plan> plan() {
        if (givenUp || isFirstClick()) {
            return Optional.empty();
        }
        TilePoint end = end();
        Painter painter = new Painter(session);
        Grid grid = session.map().grid();
        return Optional.of(
                circle
                        ? new Plan(
                                "Circle",
                                Plan.Showing.RESULT,
                                (edit, progress) -> painter.outline(
                                        edit, Figures.ellipse(grid, Figures.circleBox(grid, start, end)), progress))
                        : new Plan(
                                "Line",
                                Plan.Showing.RESULT,
                                (edit, progress) -> painter.line(edit, start, end, progress)));
    }

    @Override
    public Optional<Gesture> sequel() {
        if (isFirstClick()) {
            return Optional.of(new LineDrag(session, start, circle, Stage.CLICKED));
        }
        return holds(Modifier.SHIFT) && !circle && stage != Stage.PRESSED
                ? Optional.of(new LineDrag(session, end(), false, Stage.CHAINED))
                : Optional.empty();
    }

    @Override
    public Preview preview(TilePoint cell) {
        return givenUp || isFirstClick()
                ? new Painter(session).previewAt(cell)
                : Preview.of(Preview.Effect.PAINT, cell);
    }

    private boolean isFirstClick() {
        return stage == Stage.PRESSED && !hasMoved();
    }

    /** How the line's start was set. */
    private enum Stage {
        PRESSED,
        CLICKED,
        CHAINED
    }
}
