package org.tilewright.tools;

import org.tilewright.accelerator.Transaction;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** A drag that dabs every cell on the pointer's way, so that fast moves leave no gaps. It is one undo step. */
public final class Stroke implements Gesture {
    private final EditSession session;
    private final Tool tool;
    private final String name;
    private final Dab dab;
    private final TileLayer layer;
    private TilePoint last;

    /** Dabs the first cell at once. {@code name} is the undo step's. */
    public Stroke(EditSession session, Tool tool, String name, TilePoint start, Dab dab) {
        this.session = session;
        this.tool = tool;
        this.name = name;
        this.dab = dab;
        layer = (TileLayer) session.layer().orElseThrow();
        last = start;
        session.accelerator().history().beginGroup(name);
        dabLine(start, 0);
    }

    @Override
    public void drag(TilePoint cell) {
        dabLine(cell, 1);
    }

    @Override
    public void finish() {
        session.accelerator().history().endGroup();
    }

    @Override
    public Preview preview(TilePoint cell) {
        return tool.preview(session, cell);
    }

    private void dabLine(TilePoint end, int firstStep) {
        Transaction edit = session.accelerator().begin(name);
        int across = end.x() - last.x();
        int down = end.y() - last.y();
        int steps = Math.max(Math.abs(across), Math.abs(down));
        for (int step = firstStep; step <= steps; step++) {
            double along = steps == 0 ? 0 : (double) step / steps;
            TilePoint cell = new TilePoint(
                    last.x() + (int) Math.round(across * along), last.y() + (int) Math.round(down * along));
            dab.apply(edit, layer.id(), layer.area(), cell);
        }
        last = end;
        edit.commit();
    }

    /** What a stroke does at one cell. */
    public interface Dab {
        /** It may write only within {@code limits}, which {@code cell} can be outside of. */
        void apply(Transaction edit, int layerId, TileRect limits, TilePoint cell);
    }
}
