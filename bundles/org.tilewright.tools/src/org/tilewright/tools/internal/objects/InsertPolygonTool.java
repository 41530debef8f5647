package org.tilewright.tools.internal.objects;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Tool;

/** Draws polygons and polylines, a click for each point. */
@Component(service = Tool.class)
public final class InsertPolygonTool extends DrawingTool {
    public InsertPolygonTool() {
        super("insertPolygon", "Insert Polygon or Polyline", 660);
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of("Click the first point to close. Enter: end a line. Backspace: drop a point");
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        return Optional.of(new OutlineDrawing(session));
    }
}
