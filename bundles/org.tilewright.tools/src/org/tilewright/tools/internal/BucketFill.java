package org.tilewright.tools.internal;

import java.net.URL;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.internal.Flood;
import org.tilewright.model.Cell;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Tool;

/** Fills an area of equal cells with the stamp, repeated. */
@Component(service = Tool.class)
public final class BucketFill implements Tool {
    @Override
    public String id() {
        return "org.tilewright.bucket";
    }

    @Override
    public String name() {
        return "Bucket Fill";
    }

    @Override
    public URL icon() {
        return Objects.requireNonNull(BucketFill.class.getResource("bucket.svg"));
    }

    @Override
    public int order() {
        return 200;
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Preview(Preview.Effect.PAINT, new TileRect(cell.x(), cell.y(), 1, 1), null);
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        TileLayer layer = session.tileLayer();
        if (!layer.area().contains(cell.x(), cell.y())) {
            return Optional.empty();
        }
        Stamp stamp = session.stamp();
        TileMap map = session.map();
        // Where the fill of an infinite map's open ground stops depends on the pointer.
        boolean bounded = !map.grid().infinite() || layer.cells().get(cell.x(), cell.y()) != Cell.EMPTY;
        return Optional.of(new Plan("Fill", bounded ? Plan.Showing.AREA : Plan.Showing.GHOST, (edit, progress) -> {
            long[] pattern = new long[Math.toIntExact(stamp.area().cellCount())];
            stamp.cells().read(stamp.area(), pattern);
            Arrays.setAll(pattern, i -> map.accepts(pattern[i]) ? pattern[i] : Cell.EMPTY);
            if (Arrays.stream(pattern).anyMatch(tile -> tile != Cell.EMPTY)) {
                edit.paint(
                        layer.id(),
                        Flood.from(layer, cell.x(), cell.y(), progress).region(),
                        Ink.repeating(stamp.area().width(), pattern),
                        progress);
            }
        }));
    }
}
