package org.tilewright.tools.internal;

import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Progress;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;

/** Paints the stamp. Its empty cells leave the layer as it is. A huge one is placed by clicks, on a worker. */
@Component(service = Tool.class)
public final class StampBrush implements Tool {
    private static final String STEP = "Paint";
    /** A fast move lands a large stamp this often along its own length, instead of at every cell. */
    private static final int DABS_PER_STAMP = 8;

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
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        Stamp stamp = session.stamp();
        if (!stamp.isHuge()) {
            return Optional.empty();
        }
        TileMap map = session.map();
        TileLayer layer = session.tileLayer();
        return Optional.of(
                new Plan(STEP, Plan.Showing.GHOST, (edit, progress) -> paint(stamp, cell, map, layer, edit, progress)));
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        Stamp stamp = session.stamp();
        if (stamp.isHuge()) {
            return Optional.empty();
        }
        TileMap map = session.map();
        TileLayer layer = session.tileLayer();
        int stride = Math.max(1, Math.min(stamp.area().width(), stamp.area().height()) / DABS_PER_STAMP);
        return Optional.of(new Stroke(
                session,
                this,
                STEP,
                start,
                stride,
                (edit, cell) -> paint(stamp, cell, map, layer, edit, Progress.IGNORED)));
    }

    private static void paint(
            Stamp stamp, TilePoint cell, TileMap map, TileLayer layer, Transaction edit, Progress progress) {
        TileRect place = stamp.centredOn(cell);
        TileRect inside = place.intersection(layer.area());
        for (int y = inside.y(); y < inside.bottom(); y++) {
            progress.report((double) (y - inside.y()) / inside.height());
            for (int x = inside.x(); x < inside.right(); x++) {
                long tile = stamp.get(x - place.x(), y - place.y());
                if (tile != Cell.EMPTY && map.accepts(tile)) {
                    edit.set(layer.id(), x, y, tile);
                }
            }
        }
    }
}
