package org.tilewright.tools.internal.selecting;

import java.util.Optional;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.painting.Reach;

/** Selects cells of the current layer that equal the one that is clicked. */
abstract class MatchSelect extends SelectTool {
    MatchSelect(String key, String name, int order) {
        super(key, name, order);
    }

    abstract Region matches(Reach reach, TileMap map, Progress progress);

    @Override
    public Optional<String> refusal(EditSession session) {
        return session.layer().orElse(null) instanceof TileLayer ? Optional.empty() : super.refusal(session);
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        return grabs(session, cell) ? Optional.empty() : click(session, cell);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        return grabs(session, start)
                ? Optional.of(new MoveDrag(session, start, click(session, start)))
                : Optional.empty();
    }

    private Optional<Plan> click(EditSession session, TilePoint cell) {
        if (!session.tileLayer().area().contains(cell.x(), cell.y())) {
            return Optional.of(SelectionEdits.none(session.selection()))
                    .filter(none -> session.keys().isEmpty());
        }
        Reach reach = new Reach(session, cell);
        return Optional.of(Combination.of(session.keys())
                .plan(session.selection(), reach.showing(), (map, progress) -> matches(reach, map, progress)));
    }
}
