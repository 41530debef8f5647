package org.tilewright.tools.internal;

import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;

/** Empties cells. */
@Component(service = Tool.class)
public final class Eraser implements Tool {
    @Override
    public String id() {
        return "org.tilewright.eraser";
    }

    @Override
    public String name() {
        return "Eraser";
    }

    @Override
    public URL icon() {
        return Objects.requireNonNull(Eraser.class.getResource("eraser.svg"));
    }

    @Override
    public int order() {
        return 300;
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Preview(Preview.Effect.ERASE, new TileRect(cell.x(), cell.y(), 1, 1), null);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        TileLayer layer = session.tileLayer();
        return Optional.of(new Stroke(session, this, "Erase", start, 1, (edit, cell) -> {
            if (layer.area().contains(cell.x(), cell.y())) {
                edit.set(layer.id(), cell.x(), cell.y(), Cell.EMPTY);
            }
        }));
    }
}
