package org.tilewright.tools.internal.stamps;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.Drag;

/** Drags out a rectangle of the selected layers, which becomes the stamp. With Shift its tiles are cut out too. */
public final class Capture extends Drag {
    private final List<Stamp.Part> parts;

    private Capture(EditSession session, TilePoint start) {
        super(session, start);
        parts = session.layers().tileLayers().stream()
                .map(layer -> new Stamp.Part(layer.name(), layer.cells()))
                .toList();
    }

    /** With Ctrl it selects the top layer that shows a tile in the cell, and captures nothing. */
    public static Optional<Gesture> from(EditSession session, TilePoint start) {
        if (session.keys().equals(Set.of(Modifier.CONTROL))) {
            LayerPick.topAt(session, start).ifPresent(session.layers()::select);
            return Optional.empty();
        }
        return session.layers().tileLayers().isEmpty() ? Optional.empty() : Optional.of(new Capture(session, start));
    }

    @Override
    public Optional<Plan> plan() {
        TileRect area = spanned();
        List<TileLayer> layers = session.layers().paintable();
        return holds(Modifier.SHIFT)
                ? Optional.of(new Plan(
                        "Cut",
                        Plan.Showing.RESULT,
                        (edit, progress) ->
                                Cells.erase(edit, layers, session.selection().limit(Region.of(area)), progress)))
                : Optional.empty();
    }

    @Override
    public void finish(boolean released) {
        if (released && !spanned().isEmpty()) {
            session.selectStamp(new Stamp(parts, spanned(), List.of()));
        }
    }

    @Override
    public Preview preview(TilePoint cell) {
        return new Preview(Preview.Effect.CAPTURE, spanned(), null);
    }
}
