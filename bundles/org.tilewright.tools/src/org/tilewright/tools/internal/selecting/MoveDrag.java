package org.tilewright.tools.internal.selecting;

import java.util.List;
import java.util.Optional;
import org.tilewright.accelerator.Ink;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shift;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Shares;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Selection;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.Drag;

/** Moves the selection with the tiles in it, on the selected layers. Ctrl or Alt copies them, and Shift takes all layers. */
final class MoveDrag extends Drag {
    static final String HINT = "Drag to move; then Ctrl copies, Shift takes all layers";

    private final Optional<Plan> click;

    /** {@code click} is what happens if the pointer never leaves the cell. */
    MoveDrag(EditSession session, TilePoint start, Optional<Plan> click) {
        super(session, start);
        this.click = click;
    }

    @Override
    public Optional<Plan> plan() {
        if (!hasMoved()) {
            return click;
        }
        boolean copy = holds(Modifier.CONTROL) || holds(Modifier.ALT);
        Move move = new Move(
                session.selection(),
                session.layers().paintable(holds(Modifier.SHIFT)),
                Shift.between(session.map().grid(), start, end()),
                copy);
        return Optional.of(new Plan(copy ? "Copy Selection" : "Move Selection", Plan.Showing.RESULT, move));
    }

    /** The box keeps up with the pointer, where the tiles of a large selection lag behind. */
    @Override
    public Preview preview(TilePoint cell) {
        TileRect box = session.selection().cells().bounds();
        return hasMoved() && !session.map().grid().isStaggered()
                ? new Preview(
                        Preview.Effect.CAPTURE,
                        new TileRect(
                                box.x() + cell.x() - start.x(),
                                box.y() + cell.y() - start.y(),
                                box.width(),
                                box.height()),
                        Stamp.NONE)
                : Preview.NONE;
    }

    private static final class Move implements Plan.Work {
        private final Selection selection;
        private final List<TileLayer> layers;
        private final Shift shift;
        private final boolean copy;
        private Region landed = Region.EMPTY;

        Move(Selection selection, List<TileLayer> layers, Shift shift, boolean copy) {
            this.selection = selection;
            this.layers = layers;
            this.shift = shift;
            this.copy = copy;
        }

        @Override
        public void addTo(Transaction edit, Progress progress) {
            TileMap before = edit.preview();
            Region from = selection.cells();
            landed = from.moved(shift).within(before.grid().area());
            if (landed.isEmpty()) {
                throw new IllegalArgumentException("All of it would leave the map");
            }
            List<TileLayer> moved = SelectionEdits.required(Cells.paintable(edit, layers));
            Cells.erase(edit, copy ? List.of() : moved, from, progress.between(0, 0.2));
            Shares.forEach(
                    moved,
                    progress.between(0.2, 1),
                    (layer, share) -> edit.paint(
                            layer.id(),
                            landed,
                            Ink.from(before.tileLayer(layer.id()).cells(), shift),
                            share));
            selection.set(edit, landed);
        }

        @Override
        public Region marked() {
            return landed;
        }
    }
}
