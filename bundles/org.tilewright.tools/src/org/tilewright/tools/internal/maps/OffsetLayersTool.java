package org.tilewright.tools.internal.maps;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;

/** Drags the offset of the selected layers, of any kind, by whole pixels. Ctrl makes it whole cells, and Shift one axis. */
@Component(service = Tool.class)
public final class OffsetLayersTool extends BuiltInTool {
    public OffsetLayersTool() {
        super("offset", "Offset Layers", 900);
    }

    @Override
    public boolean suits(Layer layer) {
        return true;
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return movable(session).isEmpty()
                ? Optional.of(session.layer()
                        .map(layer -> Edits.locked(layer).getMessage())
                        .orElse("The map has no layers"))
                : Optional.empty();
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return Optional.of("Ctrl: whole cells. Shift: one axis");
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return Preview.NONE;
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        return Optional.of(new Drag(session, session.place(), movable(session)));
    }

    /** A layer in a group that moves goes with the group. */
    private static List<Integer> movable(EditSession session) {
        List<Layer> unlocked = session.layers().selected().stream()
                .filter(layer -> !layer.info().locked())
                .toList();
        return LayerStack.idsOf(LayerStack.outermost(session.map(), LayerStack.idsOf(unlocked)));
    }

    private record Drag(EditSession session, PixelPoint start, List<Integer> ids) implements Gesture {
        @Override
        public void drag(TilePoint cell) {}

        @Override
        public boolean followsPixels() {
            return true;
        }

        @Override
        public Optional<Plan> plan() {
            PixelPoint step = step();
            return Optional.of(new Plan(
                    LayerEdits.named("Offset", ids),
                    Plan.Showing.RESULT,
                    (edit, progress) -> edit.change(map -> map.withEachLayer(
                            layer -> ids.contains(layer.id()) ? ObjectPlaces.moved(layer, step) : layer))));
        }

        @Override
        public Preview preview(TilePoint cell) {
            return Preview.NONE;
        }

        private PixelPoint step() {
            PixelPoint step = new PixelPoint((double) Math.round(session.place().x() - start.x()), (double)
                    Math.round(session.place().y() - start.y()));
            if (session.keys().contains(Modifier.SHIFT)) {
                step = Math.abs(step.x()) < Math.abs(step.y())
                        ? new PixelPoint(0, step.y())
                        : new PixelPoint(step.x(), 0);
            }
            Grid grid = session.map().grid();
            return session.keys().contains(Modifier.CONTROL)
                    ? ObjectPlaces.screenStep(grid, grid, ObjectPlaces.nearestShift(grid, step))
                    : step;
        }
    }
}
