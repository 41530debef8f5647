package org.tilewright.tools.internal.selecting;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.Drag;

/** Selects the rectangle that a drag spans. A plain click selects nothing. */
@Component(service = Tool.class)
public final class RectangleSelect extends SelectTool {
    public RectangleSelect() {
        super("select", "Rectangle Select", 400);
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return Optional.empty();
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint first) {
        Plan none = SelectionEdits.none(session.selection());
        if (grabs(session, first)) {
            return Optional.of(new MoveDrag(session, first, Optional.of(none)));
        }
        Combination combination = Combination.of(session.keys());
        boolean clickClears = combination == Combination.REPLACE
                && !session.selection().cells().isEmpty();
        return Optional.of(new Drag(session, first) {
            @Override
            public Optional<Plan> plan() {
                TileRect area = spanned();
                return Optional.of(
                        clickClears && !hasMoved()
                                ? none
                                : combination.plan(
                                        session.selection(), Plan.Showing.GHOST, (map, progress) -> Region.of(area)));
            }

            @Override
            public Preview preview(TilePoint cell) {
                return new Preview(Preview.Effect.CAPTURE, spanned(), Stamp.NONE);
            }
        });
    }
}
