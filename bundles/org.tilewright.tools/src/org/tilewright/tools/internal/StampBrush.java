package org.tilewright.tools.internal;

import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;

/** Paints the stamp. Its empty cells leave the layer as it is. */
@Component(service = Tool.class)
public final class StampBrush implements Tool {
    @Override
    public String id() {
        return "org.tilewright.stamp";
    }

    @Override
    public String name() {
        return "Stamp Brush";
    }

    @Override
    public URL icon() {
        return Objects.requireNonNull(StampBrush.class.getResource("stamp.svg"));
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Preview(Preview.Effect.PAINT, session.stamp().centredOn(cell), session.stamp());
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        Stamp stamp = session.stamp();
        TileMap map = session.map();
        return Optional.of(new Stroke(session, this, "Paint", start, (edit, layerId, limits, cell) -> {
            TileRect place = stamp.centredOn(cell);
            TileRect inside = place.intersection(limits);
            for (int y = inside.y(); y < inside.bottom(); y++) {
                for (int x = inside.x(); x < inside.right(); x++) {
                    long tile = stamp.get(x - place.x(), y - place.y());
                    if (tile != Cell.EMPTY && map.accepts(tile)) {
                        edit.set(layerId, x, y, tile);
                    }
                }
            }
        }));
    }
}
