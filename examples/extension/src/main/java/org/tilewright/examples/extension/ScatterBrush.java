package org.tilewright.examples.extension;

import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.osgi.service.component.annotations.Component;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;

/** Sprinkles the stamp's tiles, picked at random, over the empty cells around the pointer. */
@Component
public final class ScatterBrush implements Tool {
    private static final int RADIUS = 2;
    private static final double DENSITY = 0.2;

    private final Random random = new Random();

    @Override
    public String id() {
        return "org.tilewright.examples.scatter";
    }

    @Override
    public String name() {
        return "Scatter Brush";
    }

    @Override
    public URL icon() {
        return Objects.requireNonNull(ScatterBrush.class.getResource("scatter.svg"));
    }

    @Override
    public int order() {
        return 1000;
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Preview(Preview.Effect.PAINT, around(cell), null);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        return Optional.of(
                new Stroke(session, this, "Scatter", start, 2 * RADIUS, (edit, cell) -> dab(session, edit, cell)));
    }

    /** The middle always gets a tile, so that no click is in vain. */
    private void dab(EditSession session, Transaction edit, TilePoint middle) {
        TileLayer layer = session.tileLayer();
        Stamp stamp = session.stamp();
        stamp.addTilesetsTo(edit);
        Region allowed = session.selection().limit(Region.of(around(middle))).within(layer.area());
        TileRect area = allowed.bounds();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                boolean chosen = middle.equals(new TilePoint(x, y)) || random.nextDouble() < DENSITY;
                if (chosen && allowed.contains(x, y) && layer.cells().get(x, y) == Cell.EMPTY) {
                    edit.set(
                            layer.id(),
                            x,
                            y,
                            stamp.get(
                                    random.nextInt(stamp.area().width()),
                                    random.nextInt(stamp.area().height())));
                }
            }
        }
    }

    private static TileRect around(TilePoint cell) {
        return new TileRect(cell.x() - RADIUS, cell.y() - RADIUS, 2 * RADIUS + 1, 2 * RADIUS + 1);
    }
}
