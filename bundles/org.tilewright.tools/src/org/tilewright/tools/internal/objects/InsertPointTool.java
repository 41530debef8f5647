package org.tilewright.tools.internal.objects;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.Shape;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Tool;

/** Places point objects. */
@Component(service = Tool.class)
public final class InsertPointTool extends DrawingTool {
    public InsertPointTool() {
        super("insertPoint", "Insert Point", 630);
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        PixelPoint place = placeOf(session);
        return Optional.of(planToAdd(
                session,
                "Point",
                MapObject.of(new MapObject.Pose(place.x(), place.y(), 0, 0, 0), Shape.Plain.POINT, Cell.EMPTY)));
    }
}
