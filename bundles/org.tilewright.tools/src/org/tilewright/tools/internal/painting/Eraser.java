package org.tilewright.tools.internal.painting;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Selection;
import org.tilewright.tools.Stroke;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.Drag;

/** Empties cells under the brush, or in a rectangle with the other button. Shift makes it all layers that can be painted. */
@Component(service = Tool.class)
public final class Eraser extends BuiltInTool {
    private static final String STEP = "Erase";

    public Eraser() {
        super("eraser", "Eraser", 300);
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return layersOf(session).isEmpty() ? super.refusal(session) : Optional.empty();
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        Region tip = session.brush().at(session.map().grid(), cell);
        Region erased = session.selection().limit(tip);
        return erased.isEmpty()
                ? Preview.of(Preview.Effect.REFUSED, tip, null)
                : Preview.of(Preview.Effect.ERASE, erased, null);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        List<TileLayer> layers = layersOf(session);
        Brush brush = session.brush();
        return Optional.of(new Stroke(
                session,
                this,
                STEP,
                start,
                Painter.strideOf(brush.size()),
                (edit, cell) -> Cells.erase(
                        edit,
                        layers,
                        session.selection().limit(brush.at(session.map().grid(), cell)),
                        Progress.IGNORED)));
    }

    @Override
    public Optional<Gesture> pressSecondary(EditSession session, TilePoint first) {
        return Optional.of(new Drag(session, first) {
            @Override
            public Optional<Plan> plan() {
                List<TileLayer> layers = layersOf(session);
                TileRect area = spanned();
                Selection selection = session.selection();
                return Optional.of(new Plan(
                        STEP,
                        Plan.Showing.RESULT,
                        (edit, progress) -> Cells.erase(edit, layers, selection.limit(Region.of(area)), progress)));
            }

            @Override
            public Preview preview(TilePoint cell) {
                return new Preview(Preview.Effect.ERASE, spanned(), null);
            }
        });
    }

    private static List<TileLayer> layersOf(EditSession session) {
        return session.layers().paintable(session.keys().contains(Modifier.SHIFT));
    }
}
