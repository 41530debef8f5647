package org.tilewright.tools.internal.painting;

import java.util.Optional;
import java.util.function.BiFunction;
import org.tilewright.model.Grid;
import org.tilewright.model.Region;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.BuiltInTool;
import org.tilewright.tools.internal.Drag;

/** Draws a figure in the box that a drag spans. Shift makes it as high as wide, and Ctrl or Alt centres it on the start. */
abstract class ShapeTool extends BuiltInTool {
    private final BiFunction<Grid, TileRect, Region> figure;

    ShapeTool(String key, String name, int order, BiFunction<Grid, TileRect, Region> figure) {
        super(key, name, order);
        this.figure = figure;
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return Preview.of(Preview.Effect.PAINT, cell);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        return Optional.of(new ShapeDrag(session, start));
    }

    private final class ShapeDrag extends Drag {

        ShapeDrag(EditSession session, TilePoint start) {
            super(session, start);
        }

        @Override
        public Optional<Plan> plan() {
            Painter painter = new Painter(session);
            Grid grid = session.map().grid();
            TileRect box = box();
            boolean hollow = session.brush().hollow();
            return Optional.of(new Plan(name(), Plan.Showing.RESULT, (edit, progress) -> {
                if (hollow) {
                    painter.outline(edit, figure.apply(grid, box), progress);
                } else {
                    painter.fill(edit, figure.apply(grid, box), new TilePoint(box.x(), box.y()), progress);
                }
            }));
        }

        @Override
        public Preview preview(TilePoint cell) {
            return new Preview(Preview.Effect.PAINT, box(), Stamp.NONE);
        }

        private TileRect box() {
            return Figures.box(
                    session.map().grid(),
                    start,
                    end(),
                    holds(Modifier.SHIFT),
                    holds(Modifier.CONTROL) || holds(Modifier.ALT));
        }
    }
}
